# "All HTTP calls go through `api`": what a team's own helper stands in for.

- id: helpers/http
  languages: [typescript, javascript, python, rust, csharp]
  topics: ['(?:outbound |outgoing |external |backend )?(?:http|api|network) (?:calls?|requests?|access)']
  confidence: likely
  checks:
    - forbid: {code: {any: [fetch($$$), axios.$M($$$), axios($$$)]}, language: typescript}
      tests: false
      partial: true
      bad: await fetch(url)
      good: await api.get(url)
    - forbid: {name: '{requests,httpx}.{get,post,put,patch,delete,request}', language: python}
      tests: false
      partial: true
      bad: requests.get(url)
      good: api.get(url)
    - forbid: {name: 'reqwest::{get,Client::new}', language: rust}
      tests: false
      partial: true
      bad: reqwest::get(url)
      good: api.get(url)
    - forbid: {code: new HttpClient($$$), language: csharp}
      tests: false
      partial: true
      bad: new HttpClient()
      good: factory.CreateClient()
  wordings: ["All HTTP calls go through `apiClient`", "Use the `request()` helper for all API requests"]
  other_wordings: ["Use `msw` to mock API requests", "Retry API calls with `backoff`"]

- id: helpers/environment
  languages: [typescript, javascript, python, rust, csharp]
  topics: ['env(?:ironment)? (?:var(?:iable)?s?(?: access| reads?)?|access)']
  confidence: likely
  checks:
    - forbid: {name: process.env, language: typescript}
      allow: [process.env.NODE_ENV]
      except: ['*.config.*']
      tests: false
      bad: const port = process.env.PORT
      good: const port = env.PORT
    - forbid: {name: 'os.{environ,getenv}', language: python}
      tests: false
      bad: os.getenv("PORT")
      good: settings.port
    - forbid: {name: 'std::env::{var,var_os}', language: rust}
      except: ["**/build.rs"]
      tests: false
      bad: std::env::var("PORT")
      good: settings.port()
    - forbid: {name: System.Environment.GetEnvironmentVariable, language: csharp}
      tests: false
      bad: Environment.GetEnvironmentVariable("PORT")
      good: settings.Port()
  wordings: ["Read environment variables through `settings`", "Env vars: use `loadConfig()`"]
  other_wordings: ["Document environment variables in `README.md`"]

- id: helpers/clock
  languages: [typescript, javascript, python, rust, csharp]
  topics: ['current (?:utc )?(?:time|date|timestamp)|time access|clock (?:reads|access)']
  confidence: likely
  checks:
    - forbid: {code: {any: [Date.now(), new Date()]}, language: typescript}
      tests: false
      bad: const at = new Date()
      good: const at = clock.now()
    - forbid: {name: '{datetime.datetime.now,datetime.datetime.utcnow,time.time}', language: python}
      tests: false
      bad: time.time()
      good: clock.now()
    - forbid: {name: '{std::time::SystemTime,chrono::Utc,chrono::Local}::now', language: rust}
      tests: false
      bad: chrono::Utc::now()
      good: clock.now()
    - forbid: {name: 'System.{DateTime,DateTimeOffset}.{Now,UtcNow}', language: csharp}
      tests: false
      bad: var at = DateTime.UtcNow;
      good: var at = clock.GetUtcNow();
  wordings: ["Use `clock.now()` to get the current time", "Get the current time from `IClock`"]

- id: helpers/processes
  languages: [typescript, javascript, python, rust, csharp]
  topics: ['sub-?process(?:es| calls?)?|(?:child|external) processes|(?:shell|external) commands']
  confidence: likely
  checks:
    - forbid: {import: child_process, language: typescript}
      tests: false
      bad: import { exec } from "node:child_process"
      good: import { run } from "./shell"
    - forbid: {name: '{subprocess.{run,call,check_call,check_output,Popen},os.system}', language: python}
      tests: false
      bad: subprocess.run(words)
      good: shell.start(words)
    - forbid: {name: '{std,tokio}::process::Command::new', language: rust}
      tests: false
      bad: std::process::Command::new("ls")
      good: shell::start("ls")
    - forbid: {name: System.Diagnostics.Process.Start, language: csharp}
      tests: false
      bad: System.Diagnostics.Process.Start("ls")
      good: shell.Run("ls")
  wordings: ["Run external commands through `run_tool()`", "Use `Shell` for all subprocesses"]

- id: helpers/file-system
  languages: [typescript, javascript, rust, csharp]
  topics: ['file ?system (?:access|operations|calls)|file (?:i/o|access|operations)']
  confidence: likely
  checks:
    - forbid: {import: '{fs,fs-extra}', language: typescript}
      tests: false
      bad: import fs from "node:fs"
      good: import { files } from "./files"
    - forbid: {name: 'std::fs', language: rust}
      tests: false
      bad: std::fs::read(path)
      good: files.read(path)
    - forbid: {name: 'System.IO.{File,Directory}', language: csharp}
      tests: false
      bad: File.ReadAllText(path)
      good: files.Read(path)
  wordings: ["All file system access must go through `IFileSystem`"]
