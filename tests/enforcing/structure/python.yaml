tree:
  pyproject.toml: |
    [project]
    name = "shop"
    requires-python = ">=3.12"
    dependencies = ["fastapi==1.0", "sqlalchemy==2.0", "httpx==1.0", "boto3==1.0", "pydantic==2.0"]
  src/shop/__init__.py: ""
  src/shop/errors.py: "class ShopError(Exception): pass"
  src/shop/api/__init__.py: ""
  src/shop/api/routers/cart.py: "import fastapi\nfrom shop.services import cart\n@router.get('/')\ndef read(): pass"
  src/shop/services/__init__.py: ""
  src/shop/services/cart.py: from shop.domain import cart
  src/shop/domain/__init__.py: ""
  src/shop/domain/cart.py: import decimal
  src/shop/infra/__init__.py: ""
  src/shop/infra/store.py: "import sqlalchemy\nimport boto3\nfrom shop.domain import cart"
  src/shop/cart/models.py: "class Cart(Base):\n    __tablename__ = 'carts'"
  src/shop/cart/schemas.py: "class CartRead(BaseModel): pass"
  src/shop/cart/views.py: from shop.cart import models
  src/shop/plugins/csv_out.py: ""
  src/shop/plugins/pdf_out.py: ""
  src/shop/proto/cart_pb2.py: ""
  alembic/versions/0001_carts.py: ""
  tests/unit/test_cart.py: ""

groups:
  - breaks: [[src/shop/domain/a.py, from shop.infra import store]]
    keeps: [[src/shop/infra/a.py, from shop.domain import cart], [src/shop/domain/a.py, from shop.domain import cart]]
    rules:
      - The domain layer must not depend on infrastructure
      - Domain code never imports from `shop.infra` or `shop.api`
      - "`shop.domain` imports nothing from the other layers"
      - Dependencies point inward
      - Inner layers never import outer ones
      - Domain entities should be unaware of the infrastructure layer
      - "`domain/` depends on nothing"
      - "`domain/` may import only the standard library"
      - "Import direction: api → services → domain ← infra"
      - "`shop/domain`: forbidden imports: `shop.infra`, `shop.api`"
      - "`shop.domain` must not import `shop.infra.store`"
  - breaks: [[src/shop/domain/a.py, from sqlalchemy.orm import Session]]
    keeps: [[src/shop/infra/a.py, import sqlalchemy], [src/shop/domain/a.py, import datetime]]
    rules:
      - The domain must not import FastAPI or SQLAlchemy
      - Keep the domain layer pure and framework-free
      - "`shop.domain` is stdlib-only"
      - The domain package has no third-party dependencies
      - Domain models must be persistence-ignorant
      - No I/O in the domain layer
      - "`domain/` is pure Python: no ORM, no HTTP"
      - SQLAlchemy is confined to `shop.infra`
      - Database queries belong in the infrastructure layer
      - The domain stays free of framework imports (FastAPI, SQLAlchemy, etc.)
  - breaks: [[src/shop/services/a.py, from fastapi import HTTPException]]
    keeps: [[src/shop/api/routers/a.py, from fastapi import HTTPException]]
    rules:
      - Services must not import from `fastapi`
      - The service layer knows nothing about HTTP
      - Services are transport-agnostic
      - Keep HTTP concerns out of services
      - FastAPI types must not appear in the service layer
  - breaks: [[src/shop/tax/models.py, from shop.cart import views]]
    keeps: [[src/shop/tax/views.py, from shop.cart import models]]
    rules:
      - Models never import views
      - "`models.py` must not import from `views.py`"
  - breaks: [[src/shop/plugins/a.py, from shop.plugins import pdf_out]]
    keeps: [[src/shop/plugins/a.py, from shop.domain import cart]]
    rules:
      - Plugins never import other plugins
      - No plugin may depend on another

  # Where things go.
  - breaks: [[src/shop/services/a.py, "class TaxError(ShopError): pass"]]
    keeps: [[src/shop/errors.py, "class TaxError(ShopError): pass"], [src/shop/services/a.py, "raise TaxError()"]]
    rules:
      - Exceptions are defined in `errors.py`
      - Declare new exception classes in `shop.errors`
      - All custom errors live in `src/shop/errors.py`
  - breaks: [[src/shop/cart/views.py, "class TaxRead(BaseModel): pass"]]
    keeps: [[src/shop/tax/schemas.py, "class TaxRead(BaseModel): pass"]]
    rules:
      - Pydantic models belong in each module's `schemas.py`
      - "Request and response schemas go in `schemas.py`, ORM models in `models.py`"
      - Never define Pydantic models in views
  - breaks: [[src/shop/cart/views.py, "class Tax(Base):\n    __tablename__ = 'tax'"]]
    keeps: [[src/shop/tax/models.py, "class Tax(Base):\n    __tablename__ = 'tax'"]]
    rules:
      - SQLAlchemy models are kept in `models.py`
      - "Request and response schemas go in `schemas.py`, ORM models in `models.py`"
  - breaks: [[src/shop/services/a.py, "@app.post('/a')\ndef a(): pass"]]
    keeps: [[src/shop/api/routers/a.py, "@router.post('/a')\ndef a(): pass"]]
    rules:
      - New endpoints go under `api/routers/`
  - breaks: [[src/shop/test_a.py, ""]]
    keeps: [[tests/unit/test_a.py, ""]]
    rules:
      - Tests live in `tests/`, mirroring the package layout
      - Write tests under the top-level `tests/` directory, not beside the source
      - Unit tests go in `tests/unit/`; integration tests go in `tests/integration/`
  - breaks: [[alembic/versions/0001_carts.py, a]]
    keeps: [[alembic/versions/0002_tax.py, a]]
    rules:
      - Once a migration is merged it must not be changed
      - Migrations that have shipped are frozen; add a new one
      - Don't touch old Alembic revisions
      - Always write a new migration instead of editing an existing one
      - Files in `alembic/versions/` are append-only
  - breaks: [[src/shop/proto/cart_pb2.py, a]]
    keeps: [[src/shop/errors.py, a]]
    rules:
      - The `*_pb2.py` stubs come from protoc and should not be modified
  - breaks: [[pyproject.toml, "[project]\ndependencies = ['httpx>=1']"]]
    keeps: [[pyproject.toml, "[project]\ndependencies = ['httpx==1.0']"]]
    rules:
      - Dependencies are pinned with `==`
      - No version ranges in `pyproject.toml`

  # Longer wordings, and rules in a folder's own document.
  - root: src/shop/domain
    breaks: [[src/shop/domain/a.py, import httpx]]
    keeps: [[src/shop/domain/a.py, import decimal]]
    rules:
      - Standard library only
      - No third-party imports in this package
      - Modules here do no I/O
      - Only the standard library and `pydantic` may be imported here
      - "Pure functions: no network, no database, no clock"
  - breaks: [[src/shop/api/routers/a.py, from sqlalchemy import select]]
    keeps: [[src/shop/infra/a.py, from sqlalchemy import select]]
    rules:
      - Routers are thin and never run SQL themselves
      - Routers don't build queries
      - No SQLAlchemy in route handlers
      - Keep routers thin, with no database access
      - Queries go in `shop/infra`, not in routers
      - Never write database queries in routers; call a service
  - breaks: [[src/shop/services/a.py, import boto3]]
    keeps: [[src/shop/infra/a.py, import boto3]]
    rules:
      - Vendor SDKs (`boto3`) are imported in `shop/infra/` and nowhere else
      - "`boto3` stays inside `shop.infra`"
      - "`shop.infra` owns all boto3 usage"
      - Outside `shop/infra`, don't import boto3

  # The top level of a module, and the tables of a manifest.
  - breaks: [[src/shop/services/a.py, import boto3]]
    keeps: [[src/shop/services/a.py, "def a():\n    import boto3"]]
    rules:
      - Heavy libraries (`boto3`) must be imported lazily
      - Never import `boto3` at module level
      - "`boto3` is optional, so import it inside the function that needs it"
  - breaks: [[pyproject.toml, "[project]\ndependencies = ['pytest==1']"]]
    keeps: [[pyproject.toml, "[dependency-groups]\ndev = ['pytest==1']"]]
    rules:
      - Test tools go in the `dev` dependency group
  - breaks: [[src/shop/test_a.py, ""]]
    keeps: [[tests/test_a.py, ""]]
    rules:
      - Never put tests in `src/`
