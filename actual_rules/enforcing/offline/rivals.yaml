# Libraries that do the same job, so that a team which chooses one has turned down the others.
#
# `job` is an expression for what they are for. A member is a package, or else its names in prose
# with the packages and modules that it comes as. Members in `built_in` need no manifest.

typescript:
  - job: https?|requests?|api calls?|networking
    members: [axios, ky, got, superagent, node-fetch, cross-fetch, ofetch, wretch, undici, fetch: []]
    built_in: [fetch]
  - job: dates?|times?
    members:
      - date-fns: [date-fns, date-fns-tz]
      - dayjs
      - luxon
      - moment: [moment, moment-timezone]
      - Temporal: ['@js-temporal/polyfill', temporal-polyfill]
  - job: validat\w+|schemas?
    members:
      [zod, yup, joi, valibot, superstruct, arktype, io-ts, ajv, class-validator, TypeBox: ['@sinclair/typebox', typebox]]
  - job: log(?:s|g\w+)?
    members: [pino, winston, bunyan, loglevel, consola, log4js, signale, tslog]
  - job: test\w*
    members:
      - vitest
      - jest: [jest, '@jest/globals']
      - mocha
      - ava
      - jasmine
      - uvu
      - bun:test|bun test: ['bun:test']
      - node:test|node test runner: ['node:test']
    built_in: ['bun:test', 'node:test']
  - job: e2e|end-to-end|browser test\w*
    members:
      - playwright: ['@playwright/test', playwright]
      - cypress
      - puppeteer
      - selenium: [selenium-webdriver]
      - webdriverio
  - job: mock\w*
    members: [msw, nock, fetch-mock, axios-mock-adapter, miragejs]
  - job: orm|database|db|queries|data access
    members:
      - prisma: ['@prisma/client', prisma]
      - drizzle|drizzle orm: [drizzle-orm]
      - typeorm
      - sequelize
      - knex
      - kysely
      - mongoose
      - MikroORM: ['@mikro-orm/*']
  - job: state|stores?
    members:
      - zustand
      - redux|redux toolkit: [redux, react-redux, '@reduxjs/toolkit']
      - jotai
      - recoil
      - mobx: [mobx, mobx-react, mobx-react-lite]
      - valtio
      - pinia
      - vuex
  - job: fetching|server (?:state|data)
    members:
      - TanStack Query|React Query|TanStack React Query: ['@tanstack/*-query', react-query]
      - swr
      - Apollo|Apollo Client: ['@apollo/client']
      - urql
  - job: forms?
    members:
      - react-hook-form
      - formik
      - final-form: [final-form, react-final-form]
      - TanStack Form: ['@tanstack/*-form']
  - job: styl\w+|css
    members:
      - tailwind|tailwind css: [tailwindcss]
      - styled-components
      - emotion: ['@emotion/styled', '@emotion/react', '@emotion/css']
      - stitches: ['@stitches/react']
      - vanilla-extract: ['@vanilla-extract/css']
      - stylex: ['@stylexjs/stylex']
      - CSS modules|SCSS modules: []
    built_in: [CSS modules]
  - job: ui|components?|design system|primitives
    members:
      - shadcn|shadcn/ui|radix|radix ui|base ui: ['@radix-ui/*', radix-ui, '@base-ui/react', shadcn]
      - mui|material ui: ['@mui/material', '@material-ui/core']
      - chakra|chakra ui: ['@chakra-ui/react']
      - ant design: [antd]
      - mantine: ['@mantine/core']
      - react-bootstrap
      - headless ui: ['@headlessui/react']
      - patternfly: ['@patternfly/react-core']
      - fluent ui: ['@fluentui/*']
      - vuetify
      - element-plus
  - job: icons?
    members:
      - lucide: [lucide-react, lucide-vue-next, lucide-svelte, lucide]
      - react-icons
      - heroicons: ['@heroicons/*']
      - tabler|tabler icons: ['@tabler/icons-*']
      - phosphor|phosphor icons: ['@phosphor-icons/*', phosphor-react]
      - font awesome: ['@fortawesome/*']
      - material icons: ['@mui/icons-material']
      - radix icons: ['@radix-ui/react-icons']
      - remix icon: ['@remixicon/react']
      - iconify: ['@iconify/*']
      - react-feather
  - job: toasts?|notifications?
    members: [sonner, react-hot-toast, react-toastify, notistack]
  - job: animations?
    members:
      - framer motion: [framer-motion, motion]
      - react-spring: [react-spring, '@react-spring/*']
      - gsap
      - animejs
  - job: charts?|charting|visuali[sz]ations?
    members:
      - recharts
      - chart.js: [chart.js, react-chartjs-2]
      - echarts
      - highcharts
      - nivo: ['@nivo/*']
      - apexcharts
  - job: i18n|translations?|locali[sz]ation|internationali[sz]ation
    members:
      - i18next: [i18next, react-i18next, next-i18next]
      - next-intl
      - react-intl
      - lingui: ['@lingui/*']
      - vue-i18n
  - job: rout\w+
    members:
      - react router: [react-router, react-router-dom]
      - TanStack Router: ['@tanstack/react-router']
      - wouter
  - job: servers?|web framework|backend|api
    members: [express, fastify, hono, koa, elysia, hapi: ['@hapi/hapi']]
  - job: utilit\w+|helpers
    members:
      - lodash: [lodash, lodash-es, lodash.*]
      - underscore
      - ramda
      - remeda
      - es-toolkit
      - radash
  - job: cli|arguments?|command[- ]line
    members: [commander, yargs, minimist, meow, cac, citty, oclif: ['@oclif/core']]
  - job: colou?rs?|terminal
    members: [chalk, picocolors, kleur, colorette, ansi-colors, ansis]
  - job: ids?|identifiers
    members: [nanoid, uuid, ulid, cuid|cuid2: [cuid, '@paralleldrive/cuid2'], shortid]
  - job: glob\w*
    members: [tinyglobby, fast-glob, globby, glob]
  - job: yaml
    members: [yaml, js-yaml]
  - job: drag\w*
    members:
      - dnd-kit: ['@dnd-kit/*']
      - react-dnd
      - react-beautiful-dnd
  - job: money|decimals?|currency
    members: [decimal.js, big.js, bignumber.js]

python:
  - job: https?|requests?|api calls?|networking
    members: [httpx, requests, aiohttp, urllib3, urllib: [urllib.request, http.client]]
    built_in: [urllib]
  - job: dates?|datetimes?|time ?zones?
    members: [pendulum, arrow, pytz, whenever, zoneinfo]
    built_in: [zoneinfo]
  - job: validat\w+|schemas?|models?|seriali[sz]ation
    members: [pydantic, marshmallow, attrs: [attrs, attr], msgspec, cerberus, voluptuous]
  - job: log(?:s|g\w+)?
    members: [structlog, loguru, logging]
    built_in: [logging]
  - job: test\w*
    members: [pytest, nose: [nose, nose2]]
  - job: mock\w*
    members: [respx, responses, requests-mock, pytest-httpx, aioresponses, httpretty]
  - job: time|freez\w+
    members: [freezegun, time-machine]
  - job: orm|database|db|queries
    members: [sqlalchemy, peewee, tortoise: [tortoise, tortoise-orm], pony]
  - job: postgres\w*|drivers?
    members: [psycopg|psycopg3: [psycopg], psycopg2: [psycopg2, psycopg2-binary], asyncpg, pg8000]
  - job: json
    members: [orjson, ujson, simplejson, json]
    built_in: [json]
  - job: yaml
    members: [ruamel|ruamel.yaml: [ruamel.yaml], pyyaml: [pyyaml, yaml]]
  - job: toml
    members: [tomllib, toml]
    built_in: [tomllib]
  - job: cli|arguments?|command[- ]line|commands
    members: [click, typer, argparse: [argparse, optparse], docopt, fire, cyclopts]
    built_in: [argparse]
  - job: web framework|apis?|servers?|backend
    members: [fastapi, flask, django, litestar, sanic, tornado, bottle]
  - job: data ?frames?|tabular
    members: [polars, pandas]
  - job: async\w*|concurrency
    members: [anyio, trio, gevent, eventlet, twisted, asyncio: []]
    built_in: [asyncio]
  - job: (?:background|task) (?:jobs?|tasks?|queues?)
    members: [celery, rq, dramatiq, huey, arq]
  - job: retr\w+
    members: [tenacity, backoff, retrying, stamina]
  - job: plot\w*|charts?|visuali[sz]ations?
    members: [plotly, matplotlib: [matplotlib, seaborn], bokeh, altair]
  - job: terminal|colou?rs?|console output|cli output
    members: [rich, colorama, termcolor]
  - job: xml
    members: [defusedxml, ElementTree: [xml.etree, xml.dom, xml.sax]]
    built_in: [ElementTree]
  - job: deep learning|tensors?
    members: [pytorch: [torch], tensorflow: [tensorflow, keras], jax]

rust:
  - job: async\w*|runtimes?
    members: [tokio, async-std, smol]
  - job: errors?
    members: [anyhow, eyre: [eyre, color-eyre], failure, error-chain]
  - job: errors?
    members: [thiserror, snafu, quick-error, err-derive]
  - job: log(?:s|g\w+)?|diagnostics|observability|instrumentation
    members: [tracing, log: [log, env_logger], slog, log4rs]
  - job: https?|requests?
    members: [reqwest, ureq, surf, isahc, attohttpc, curl]
  - job: web framework|servers?|apis?
    members: [axum, actix: [actix-web], rocket, warp, poem, tide]
  - job: dates?|times?|timestamps?
    members: [chrono, jiff, time]
  - job: cli|arguments?|command[- ]line
    members: [clap, structopt, argh, pico-args, lexopt, getopts]
  - job: orm|database|db|queries|sql
    members: [sqlx, diesel, sea-orm, rusqlite, tokio-postgres]
  - job: tls|ssl
    members: [rustls, openssl: [openssl, native-tls]]
  - job: json
    members: [serde_json, simd-json, sonic-rs]
  - job: hash(?:ing| ?maps?)?|maps?
    members: [rustc-hash, ahash, hashbrown, fnv, fxhash]
  - job: snapshots?
    members: [insta, expect-test, goldenfile]
  - job: bench\w*
    members: [criterion, divan, bencher]
  - job: propert\w+
    members: [proptest, quickcheck]
  - job: colou?rs?
    members: [owo-colors, colored, termcolor, ansi_term, yansi]
  - job: channels?
    members: [flume, crossbeam-channel, async-channel]
  - job: python
    members: [pyo3, cpython]

csharp:
  - job: json|seriali[sz]ation
    members: [System.Text.Json, Newtonsoft|Json.NET: [Newtonsoft.Json], Utf8Json]
    built_in: [System.Text.Json]
  - job: test\w*
    members:
      - xUnit: [Xunit, xunit.v3]
      - NUnit
      - MSTest: [MSTest, Microsoft.VisualStudio.TestTools.UnitTesting]
      - TUnit
  - job: mock\w*|fakes|test doubles
    members: [Moq, NSubstitute, FakeItEasy]
  - job: assert\w*
    members: [FluentAssertions, Shouldly, AwesomeAssertions, NFluent]
  - job: log(?:s|g\w+)?
    members: [Serilog, NLog, log4net, ILogger|Microsoft.Extensions.Logging: []]
    built_in: [ILogger]
  - job: orm|database|db|data access|queries|persistence
    members:
      - EF Core|Entity Framework|Entity Framework Core: [Microsoft.EntityFrameworkCore]
      - Dapper
      - NHibernate
      - linq2db: [linq2db, LinqToDB]
  - job: map\w*
    members: [AutoMapper, Mapster, Mapperly: [Riok.Mapperly]]
  - job: mediator|cqrs|messaging
    members: [MediatR, Wolverine: [Wolverine, WolverineFx]]
  - job: https?|requests?|rest
    members: [RestSharp, Flurl, Refit, HttpClient|IHttpClientFactory: []]
    built_in: [HttpClient]
  - job: dependency injection|di|containers?
    members: [Autofac, Ninject, SimpleInjector, Microsoft.Extensions.DependencyInjection: []]
    built_in: [Microsoft.Extensions.DependencyInjection]
  - job: cli|arguments?|command[- ]line
    members: [System.CommandLine, Spectre.Console.Cli, CommandLineParser: [CommandLineParser, CommandLine]]
  - job: (?:background|scheduled) (?:jobs?|tasks?)|scheduling
    members: [Hangfire, Quartz]
  - job: mvvm
    members: [CommunityToolkit.Mvvm, ReactiveUI, Prism]
