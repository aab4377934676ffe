// Sends events through the hook executor in Cursor's SDK, and prints what it makes of each reply.
// Usage: node cursor-hooks.mjs stdin|here-document < '[[STEP, FIELDS], ...]'
//
// The SDK's public entry needs Cursor's servers, so two private names of the pinned version are
// exposed as its files load.
import { readFileSync } from "node:fs"
import { register } from "node:module"

const loader = `export async function load(url, context, next) {
  const loaded = await next(url, context)
  if (!url.includes("/@cursor/sdk/dist/esm/")) return loaded
  const source = String(loaded.source)
    .replace("r.d(t,{createLocalExecutor:", "r.d(t,{createHooks:()=>aH,createLocalExecutor:")
    .replace("export const wrapSdkError=", "export const modules=X;$&")
  return { ...loaded, source }
}`
register(`data:text/javascript,${encodeURIComponent(loader)}`)

const { modules } = await import("@cursor/sdk")
await Promise.all([modules.e(596), modules.e(931)])
const { createHooks } = modules("./src/agent/local-executor.ts")
const workspace = { projectRoot: process.cwd(), workspaceRoots: [process.cwd()] }
const hooks = await createHooks(workspace, {
  useCommandHookStdinTransport: process.argv[2] === "stdin",
  includeEnterpriseHooks: false,
})
const { hookExecutor } = hooks.createSessionRuntime()
const replies = []
for (const [step, fields] of JSON.parse(readFileSync(0, "utf8"))) {
  replies.push((await hookExecutor.executeHookForStep(step, fields)) ?? {})
}
console.log(JSON.stringify(replies))
process.exit(0)
