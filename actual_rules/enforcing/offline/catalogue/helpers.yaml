# Capabilities that a rule keeps behind a helper, as in "All HTTP calls go through `api`", or out of
# a place, as in "No network calls in the domain". The checks find the calls that have them.

- id: helpers/http
  languages: &all [typescript, javascript, python, rust, csharp]
  topics:
    - '(?:backend |server |rest )?(?:https?|api|network|web|backend) (?:calls?|requests?|access|traffic|i/o)'
    - 'http clients?|(?:outbound|outgoing) (?:calls|requests)|the network|http|networking|(?:calls|requests) to the (?:api|backend|server)'
    - '(?:talk(?:ing)? to|call(?:ing)?) (?:the|our) (?:api|backend|server)'
  helpers: ['(?i)(?:get_?|create_?|use)?(?:api|http)_?(?:client|fetch|request|service)', '[a-z]+Fetch|fetch(?:With|Api|Json)\w*']
  confidence: likely
  checks:
    - {forbid: {name: fetch, language: typescript}, tests: false, bad: await fetch(url), good: await api.get(url)}
    - forbid: {code: {any: [axios.$M($$$), axios($$$), new XMLHttpRequest()]}, language: typescript}
      tests: false
      bad: await axios.get(url)
      good: await api.get(url)
    - forbid: {name: '{{requests,httpx}.{get,post,put,patch,delete,head,request,Session,Client,AsyncClient},aiohttp.ClientSession,urllib.request.urlopen}', language: python}
      tests: false
      bad: requests.get(url)
      good: api.get(url)
    - forbid: {name: '{reqwest,reqwest::blocking,ureq}::{get,post,Client::new,Client::builder,ClientBuilder::new}', language: rust}
      tests: false
      bad: reqwest::get(url)
      good: api.get(url)
    - forbid: {code: {any: [new HttpClient($$$), HttpClient $_ = new($$$);, new WebClient($$$)]}, language: csharp}
      tests: false
      bad: new HttpClient()
      good: factory.CreateClient()
  wordings:
    - All HTTP calls go through `apiClient`
    - Use the `request()` helper for all API requests
    - Never construct your own HTTP client
    - Always use `apiClient`
    - "All API calls must go through the shared client"
  other_wordings: [Use `msw` to mock API requests, Retry API calls with `backoff`, Never log API requests]

- id: helpers/environment
  languages: *all
  topics:
    - 'env(?:ironment)? (?:var(?:iable)?s?|access|config\w*|values|settings)'
    - 'the (?:process )?environment|(?:runtime |app |application )?(?:config(?:uration)?|settings)(?: values)?(?= (?:comes?|is read|must be read|go(?:es)?|through|via|from))'
    - '(?:(?<=for )|(?<=for all ))config(?:uration)?(?: values)?$'
  helpers: ['env|env\.[A-Z_]+|get_?[sS]ettings|get_?[eE]nv[A-Z_]\w*']
  confidence: likely
  checks:
    - forbid: {name: process.env, language: typescript}
      allow: [process.env.NODE_ENV]
      except: ['*.config.*']
      tests: false
      bad: const port = process.env.PORT
      good: const port = env.PORT
    - {forbid: {name: 'os.{environ,getenv}', language: python}, tests: false, bad: os.getenv("PORT"), good: settings.port}
    - forbid: {name: 'std::env::{var,var_os}', language: rust}
      except: ['**/build.rs']
      tests: false
      bad: std::env::var("PORT")
      good: settings.port()
    - forbid: {name: System.Environment.GetEnvironmentVariable, language: csharp}
      tests: false
      bad: Environment.GetEnvironmentVariable("PORT")
      good: settings.Port()
  wordings:
    - Read environment variables through `settings`
    - 'Env vars: use `loadConfig()`'
    - Configuration comes from `app.settings()`
    - "Access environment variables through `src/env.ts`"
  other_wordings: [Document environment variables in `README.md`, Environment variables come from `.env`]

- id: helpers/clock
  languages: *all
  topics:
    - '(?:current|system|wall[- ]clock|real) (?:utc )?(?:date(?: and |/| or ))?(?:time|date|timestamp|datetime)s?'
    - '(?:system |wall[- ]|real |the )clock|time (?:access|reads)|"?now"?(?= (?:comes|via|from|through))'
    - '(?:time|timestamps)(?= (?:must |always |only )*(?:comes?|go(?:es)?|via|through|is read))|(?<=source of )time|the time(?= (?:from|via|through) )'
  helpers: ['(?i)(?:\w+\.)?(?:i?clock\.\w*now\w*|utc_?now|now_?utc)(?<!datetime\.utcnow)(?<!offset\.utcnow)', 'I?(?:Clock|TimeProvider)']
  confidence: likely
  checks:
    - forbid: {code: {any: [Date.now(), new Date()]}, language: typescript}
      tests: false
      bad: const at = new Date()
      good: const at = clock.now()
    - forbid: {name: '{datetime.datetime.{now,utcnow},datetime.date.today,time.time}', language: python}
      tests: false
      bad: time.time()
      good: clock.now()
    - forbid: {name: '{std::time::{SystemTime,Instant},chrono::{Utc,Local},time::OffsetDateTime}::{now,now_utc}', language: rust}
      tests: false
      bad: chrono::Utc::now()
      good: clock.now()
    - forbid: {name: 'System.{DateTime,DateTimeOffset}.{Now,UtcNow,Today}', language: csharp}
      tests: false
      bad: var at = DateTime.UtcNow;
      good: var at = clock.GetUtcNow();
  wordings:
    - Use `clock.now()` to get the current time
    - Get the current time from `IClock`
    - '`Clock` is the only source of time'
  other_wordings: [Format the current time with `stamp()`]

- id: helpers/randomness
  languages: *all
  topics: ['randomness|random (?:numbers?|values?|data|bytes)(?: generat(?:ion|ors?))?|rngs?']
  confidence: likely
  checks:
    - {forbid: {name: Math.random, language: typescript}, tests: false, bad: Math.random(), good: rng.next()}
    - forbid: {name: '{random,numpy.random}.{random,rand,randn,randint,randrange,choice,choices,shuffle,sample,uniform,normal}', language: python}
      tests: false
      bad: random.choice(rows)
      good: rng.choice(rows)
    - forbid: {name: 'rand::{thread_rng,rng,random}', language: rust}
      tests: false
      bad: rand::thread_rng()
      good: world.rng()
    - forbid: {code: {any: [new Random(), Random.Shared, Random $_ = new();]}, language: csharp}
      tests: false
      bad: var dice = new Random();
      good: var roll = dice.Next();
  wordings: [All randomness comes from the injected `rng`, No global RNG]

- id: helpers/logging
  languages: *all
  topics:
    - '(?:(?:debug|diagnostic|structured|server-side|backend) )?(?:logging|log output)|logs?(?= (?:go|must go|through|via|with|using) )'
    - '(?:console|terminal|cli|user-facing|diagnostic|debug) (?:output|messages)|(?<=all )output|diagnostics|std(?:out|err)'
  helpers: ['(?i)(?:get_?|create_?)?(?:scoped_?)?logger', 'ILogger(?:<\w+>)?']
  unless: ['\b(?:audit|pii|sensitive|secrets?)\b']
  confidence: likely
  checks:
    - forbid: {name: 'console.{log,info,debug,warn,error}', language: typescript}
      tests: false
      bad: console.log(cart)
      good: logger.info(cart)
    - {forbid: {name: print, language: python}, tests: false, bad: print(cart), good: logger.info(cart)}
    - forbid: {code: {any: [println!($$$), eprintln!($$$), print!($$$), eprint!($$$)]}, language: rust}
      except: ['**/build.rs', '**/examples/**']
      tests: false
      bad: println!("paid");
      good: info!("paid");
    - forbid: {name: 'System.{Console.{Write,WriteLine,Error},Diagnostics.Debug.WriteLine}', language: csharp}
      tests: false
      bad: Console.WriteLine(cart);
      good: logger.LogInformation("Paid");
  wordings:
    - All logging goes through `log`
    - Use structlog for logging
    - Log via the shared logger
    - Never write to stdout directly
  other_wordings: [No logging in hot loops, Configure logging with `setup()`]

- id: helpers/processes
  languages: *all
  topics:
    - 'sub-?process(?:es)?|(?:child|external) process(?:es)?|(?:shell|external|system) (?:commands?|programs|tools)'
    - 'process (?:spawning|execution|creation)|(?<=spawn )processes|(?<=spawning )processes|shell(?:ing)? out'
  confidence: likely
  checks:
    - forbid: {import: child_process, language: typescript}
      tests: false
      bad: import { exec } from "node:child_process"
      good: import { run } from "./shell"
    - forbid: {name: '{subprocess.{run,call,check_call,check_output,Popen},os.{system,popen}}', language: python}
      tests: false
      bad: subprocess.run(words)
      good: shell.start(words)
    - forbid: {name: '{std,tokio}::process::Command::new', language: rust}
      tests: false
      bad: std::process::Command::new("ls")
      good: shell::start("ls")
    - forbid: {code: {any: [Process.Start($$$), System.Diagnostics.Process.Start($$$), new Process($$$)]}, language: csharp}
      tests: false
      bad: Process.Start("ls")
      good: shell.Run("ls")
  wordings: [Run external commands through `run_tool()`, Use `Shell` for all subprocesses, Never shell out]

- id: helpers/file-system
  languages: *all
  topics: ['file ?system|(?:file|disk|fs) (?:i/?o|access|operations|reads and writes)|the disk']
  helpers: ['IFileSystem|fs[_-]err']
  unless: [pathlib, '`Path`', '\b(?:sync|async|blocking)\w*']
  confidence: likely
  checks:
    - forbid: {import: '{fs,fs-extra}', language: typescript}
      tests: false
      bad: import fs from "node:fs"
      good: import { files } from "./files"
    - forbid: {code: {any: [open($$$), $_.read_text($$$), $_.write_text($$$), $_.read_bytes(), $_.write_bytes($$$)]}, language: python}
      tests: false
      bad: open(path)
      good: files.read(path)
    - {forbid: {name: '{std,tokio}::fs', language: rust}, tests: false, bad: 'std::fs::read(path)', good: files.read(path)}
    - forbid: {name: 'System.IO.{File,Directory}', language: csharp}
      tests: false
      bad: File.ReadAllText(path)
      good: files.Read(path)
  wordings: [All file system access must go through `IFileSystem`, Never touch the local filesystem directly]

- id: helpers/sleeping
  languages: *all
  topics: ['(?:fixed |arbitrary |hard-?coded )?(?:sleep(?:s|ing)?|delays)']
  confidence: likely
  checks:
    - forbid: {code: {pattern: new Promise($F), regex: 'setTimeout\('}, language: typescript}
      tests: false
      bad: await new Promise((done) => setTimeout(done, 50))
      good: await pause(50)
    - {forbid: {name: '{time,asyncio}.sleep', language: python}, tests: false, bad: time.sleep(1), good: clock.pause(1)}
    - forbid: {name: '{std::thread,tokio::time}::sleep', language: rust}
      tests: false
      bad: std::thread::sleep(wait)
      good: clock.pause(wait)
    - forbid: {name: 'System.Threading.{Thread.Sleep,Tasks.Task.Delay}', language: csharp}
      tests: false
      bad: Thread.Sleep(50);
      good: clock.Pause(50);
  wordings: [Use `pause()` for delays, No fixed sleeps]

- id: helpers/background-work
  languages: [python, rust, csharp]
  topics: ['background (?:work|tasks?|jobs?|threads?)|(?<=spawn )(?:tasks|threads)|(?:task|thread) spawning|(?<=raw )threads']
  confidence: likely
  checks:
    - forbid: {name: '{threading.Thread,asyncio.{create_task,ensure_future}}', language: python}
      tests: false
      bad: threading.Thread(target=pay)
      good: jobs.start(pay)
    - forbid: {name: '{std::thread,tokio,tokio::task}::spawn', language: rust}
      tests: false
      bad: tokio::spawn(pay())
      good: jobs.start(pay())
    - forbid: {code: {any: [Task.Run($$$), new Thread($$$), Task.Factory.StartNew($$$)]}, language: csharp}
      tests: false
      bad: Task.Run(Pay);
      good: jobs.Start(Pay);
  wordings: [Background work goes through `jobs`, Never spawn threads directly]

- id: helpers/identifiers
  languages: *all
  topics: ['(?:uu|gu)?id generation|(?:(?<=generate )|(?<=generating )|(?<=new ))(?:unique |entity )?(?:ids?|uuids?|guids?|identifiers)|(?:ids|uuids)(?= (?:are|must be) generated| come)']
  confidence: likely
  checks:
    - forbid: {code: {any: [crypto.randomUUID(), randomUUID(), uuidv4(), uuid(), Math.random().toString($$$)]}, language: typescript}
      tests: false
      bad: const id = crypto.randomUUID()
      good: const id = newId()
    - {forbid: {name: 'uuid.{uuid1,uuid4}', language: python}, tests: false, bad: uuid.uuid4(), good: new_id()}
    - {forbid: {name: 'uuid::Uuid::new_v4', language: rust}, tests: false, bad: 'uuid::Uuid::new_v4()', good: new_id()}
    - {forbid: {name: System.Guid.NewGuid, language: csharp}, tests: false, bad: Guid.NewGuid(), good: Ids.Next()}
  wordings: [Generate ids with `newId()`]

- id: helpers/json
  languages: [typescript, javascript, python]
  topics: ['json (?:parsing|decoding)|(?:(?<=parse )|(?<=parsing ))json|pars(?:e|ing) (?:untrusted )?json']
  confidence: likely
  checks:
    - {forbid: {name: JSON.parse, language: typescript}, tests: false, bad: JSON.parse(text), good: readJson(text)}
    - {forbid: {name: 'json.{load,loads}', language: python}, tests: false, bad: json.loads(text), good: read_json(text)}
  wordings: [Parse JSON with `readJson()`]

- id: helpers/date-formats
  languages: [typescript, javascript]
  topics: ['date(?:/time| and time)? formatting|format(?:ting)? (?:all )?dates(?: and times)?|dates(?= (?:are|must be) formatted)']
  helpers: ['formatDate\w*']
  confidence: likely
  checks:
    - forbid: {code: {any: [$_.toLocaleDateString($$$), $_.toLocaleTimeString($$$), $_.toDateString(), new Intl.DateTimeFormat($$$)]}}
      tests: false
      bad: day.toLocaleDateString()
      good: formatDay(day)
  wordings: [Format dates with `formatDay()`, No manual date formatting, "Don't format dates by hand"]

- id: helpers/web-storage
  languages: [typescript, javascript]
  topics: ['(?:browser|local|web|client-side) storage|client-side persistence']
  helpers: ['use(?:Local|Session)Storage']
  confidence: likely
  checks:
    - {forbid: {name: '{localStorage,sessionStorage}'}, tests: false, bad: localStorage.getItem(key), good: store.get(key)}
  wordings: [Browser storage goes through `store`]

- id: helpers/navigation
  languages: [typescript, javascript]
  topics: ['(?:programmatic|client-side|in-app|internal) navigation|navigate(?= (?:with|via|using|through) )']
  confidence: likely
  checks:
    - forbid: {code: {any: [window.location.href = $_, window.location = $_, location.href = $_, window.location.assign($_)]}}
      tests: false
      bad: window.location.href = "/cart"
      good: router.push("/cart")
  wordings: [Use `useNavigate` for programmatic navigation]

- id: helpers/sql
  languages: *all
  topics: ['(?:database|db) (?:access|queries|calls|operations)|(?:hand-written|inline) sql|sql (?:strings|queries)|the (?:database|db)']
  unless: ['\b(?:tests?|mock\w*|loops?|migrations?|transactions?)\b']
  confidence: likely
  checks:
    - forbid: {text: '\b(execute|query|raw|text|sql_query|Raw|Execute\w*|Query\w*|Command)(<[\w\[\]]+>)?\(\s*[fr$@#]*["''`]+\s*(SELECT|INSERT|UPDATE|DELETE)\s'}
      except: ['**/{migrations,Migrations,alembic,db,database,repositories,Repositories,queries}/**', '*{[rR]epo,[sS]tore,db,[qQ]uer}*']
      tests: false
      bad: db.execute("SELECT id FROM carts")
      good: carts.ids()
  wordings: [All database access goes through the repository layer]
