tree:
  Cargo.toml: |
    [workspace]
    members = ["crates/*"]
    [workspace.package]
    edition = "2024"
    [workspace.dependencies]
    serde = "1"
    tokio = "1"
    sqlx = "1"
    thiserror = "2"
  crates/core/Cargo.toml: &member |
    [package]
    name = "shop-core"
    edition.workspace = true
    publish = false
    [lints]
    workspace = true
    [dependencies]
    serde.workspace = true
  crates/core/src/lib.rs: "pub mod error; pub mod parser; pub mod render;"
  crates/core/src/error.rs: "#[derive(Debug, thiserror::Error)]\npub enum CartError {}"
  crates/core/src/parser.rs: "use serde::Serialize;\n#[cfg(test)]\nmod tests {}"
  crates/core/src/render.rs: use crate::parser::Tree;
  crates/store/Cargo.toml: |
    [package]
    name = "shop-store"
    edition.workspace = true
    publish = false
    [lints]
    workspace = true
    [dependencies]
    shop-core = { path = "../core" }
    sqlx.workspace = true
  crates/store/src/lib.rs: "use shop_core::parser; use sqlx::Pool;"
  crates/cli/Cargo.toml: |
    [package]
    name = "shop-cli"
    edition.workspace = true
    publish = false
    [lints]
    workspace = true
    [dependencies]
    shop-store = { path = "../store" }
    tokio.workspace = true
  crates/cli/src/main.rs: "use shop_store::open; use tokio::task;"

groups:
  - breaks:
      - [crates/core/src/a.rs, "use shop_store::open;"]
      - [crates/core/Cargo.toml, "[dependencies]\nshop-store = { path = '../store' }"]
    keeps: [[crates/cli/src/a.rs, "use shop_store::open;"], [crates/core/src/a.rs, "use crate::parser; use serde::Serialize;"]]
    rules:
      - The core crate never depends on the store or cli crates
      - Core must not depend on any other shop crate
      - Nothing under `crates/core` may import from outside it
      - "`shop_core` holds types only and must not reach up into `shop_store`"
      - "`shop-core` may use `serde`, and no other workspace crate"
      - "`crates/core` must not depend on other crates in the workspace"
      - "Crates depend in one direction: `shop-cli` → `shop-store` → `shop-core`"
      - "`shop-core` depends only on `serde`"
  - breaks:
      - [crates/core/src/a.rs, "fn a() { tokio::task::yield_now(); }"]
      - [crates/core/Cargo.toml, "[dependencies]\ntokio.workspace = true"]
    keeps: [[crates/cli/src/a.rs, "use tokio::task;"], [crates/core/src/a.rs, "use std::fmt; use serde::Serialize; fn a() -> fmt::Result { u8::from(Vec::new()) }"]]
    rules:
      - Keep `shop-core` runtime-agnostic
      - Core must not pull in tokio
      - No async runtime in the core crate
      - "`shop-core` is synchronous and has no dependency on `tokio`"
      - "`shop-core` depends on nothing but `std`, `thiserror` and `serde`"
  - breaks: [[crates/cli/src/a.rs, "use sqlx::Pool;"]]
    keeps: [[crates/store/src/a.rs, "use sqlx::Pool;"]]
    rules:
      - Only the store crate depends on sqlx
      - All SQL lives in `shop-store`
      - Anything that touches the database goes in `crates/store`
      - The CLI must not talk to the database
  - breaks: [[crates/core/src/parser.rs, "use crate::render::Page;"]]
    keeps: [[crates/core/src/render.rs, "use crate::parser::Tree;"]]
    rules:
      - The parser must not know about `render`
      - "`crate::parser` never imports `crate::render`"
      - "`shop_core::parser` must not depend on the render module"

  # Where things go.
  - breaks: [[crates/core/src/render.rs, "pub enum RenderError {}"]]
    keeps: [[crates/store/src/error.rs, "pub enum StoreError {}"]]
    rules:
      - Error types live in each crate's `error.rs`
      - Put error enums in `error.rs`
  - breaks: [[crates/core/src/parser/tests.rs, ""]]
    keeps: [[crates/core/src/render.rs, "#[cfg(test)]\nmod tests {}"], [crates/core/tests/api.rs, ""]]
    rules:
      - Unit tests go in the same file, in a `#[cfg(test)]` module
  - breaks: [[crates/core/src/render.rs, "#[cfg(test)]\nmod tests {\n}"]]
    keeps: [[crates/core/src/render.rs, "#[cfg(test)]\nmod tests;"]]
    rules:
      - Unit tests go in a sibling `tests.rs`, not inline
      - No inline test modules
  - breaks: [[crates/core/src/render/mod.rs, ""]]
    keeps: [[crates/core/src/render/html.rs, ""]]
    rules:
      - No `mod.rs`
      - Modules are `name.rs` plus `name/`; we don't use `mod.rs`

  # Manifests.
  - breaks: [[crates/cli/Cargo.toml, "[dependencies]\nregex = { version = '1' }"]]
    keeps: [[crates/cli/Cargo.toml, "[dependencies]\nregex.workspace = true"], [Cargo.toml, "[workspace.dependencies]\nregex = '1'"]]
    rules:
      - Crates inherit their dependencies from the workspace
      - Never put a version in a member crate's manifest
      - Add new crates to the root `Cargo.toml` and refer to them with `workspace = true`
  - breaks: [[crates/new/Cargo.toml, "[package]\nname = 'shop-new'"]]
    keeps: [[crates/new/Cargo.toml, "[package]\npublish = false\nedition.workspace = true\n[lints]\nworkspace = true"]]
    rules:
      - Every crate has `publish = false`
      - New crates must opt in to the shared lints with `[lints] workspace = true`
      - All crates use `edition.workspace = true`

  # Rules in a crate's own document.
  - root: crates/core
    breaks: [[crates/core/src/a.rs, "use tokio::task;"]]
    keeps: [[crates/core/src/a.rs, "use serde::Serialize;"]]
    rules:
      - This crate is sans-IO and must never depend on an async runtime
      - No tokio here
      - "Keep this crate sync: no `tokio`, no `futures`"
      - The only dependencies allowed are `serde` and `thiserror`
  - breaks: [[crates/store/src/lib.rs, "pub fn open() {}"]]
    keeps: [[crates/store/src/lib.rs, "pub mod pool;"]]
    rules:
      - "`lib.rs` contains only `mod` lines and re-exports"
