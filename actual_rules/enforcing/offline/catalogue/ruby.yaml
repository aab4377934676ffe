# Ruby and Rails.

- id: ruby/frozen-strings
  languages: [ruby]
  asks: ['\bfrozen[_ ]string[_ ]literal']
  checks:
    - {require: {text: '^# frozen_string_literal: true'}, bad: pay, good: "# frozen_string_literal: true"}
  linters: [rubocop Style/FrozenStringLiteralComment]
  wordings: ["Start each file with `# frozen_string_literal: true`"]

- id: ruby/no-debugger
  languages: [ruby]
  bans: ['\b(?:binding\.(?:pry|irb)|byebug)\b', '\bdebugg(?:er|ing) statements']
  checks:
    - {forbid: {text: '^\s*(binding\.(pry|irb)|byebug|debugger)\b'}, bad: binding.pry, good: pay}
  linters: [rubocop Lint/Debugger]
  wordings: ["Never commit `binding.pry`"]

- id: ruby/no-rescue-exception
  languages: [ruby]
  bans: ['\brescu(?:e|ing) (?-i:Exception)\b']
  checks:
    - {forbid: {text: '^\s*rescue Exception\b'}, bad: rescue Exception, good: rescue PayError}
  linters: [rubocop Lint/RescueException]
  wordings: ["Never rescue `Exception`"]

- id: ruby/hash-syntax
  languages: [ruby]
  bans: ['\bhash[- ]rockets?']
  checks:
    - {forbid: {text: '[{(, ]:\w+ =>'}, bad: "pay(:id => 1)", good: "pay(id: 1)"}
  wordings: ["No hash rockets"]

- id: rails/zoned-time
  languages: [ruby]
  asks: ['(?:^|: |\b(?:use|prefer) )(?:Time\.(?:current|zone)|Date\.current)']
  checks:
    - {forbid: {text: '\b(Time\.now|Date\.today|DateTime\.now)\b'}, bad: Time.now, good: Time.current}
  wordings: ["Use `Time.current`"]

- id: rails/sql-parameters
  languages: [ruby]
  bans: ['\binterpolat\w+.{0,30}\b(?:SQL|queries)\b(?: \w+)?']
  asks: ['\bparameteri[sz]ed queries']
  checks:
    - {forbid: {text: '\.(where|find_by_sql|execute)\(\s*"[^"\n]*(=|LIKE) *''?%?#\{'}, partial: true, bad: 'Order.where("id = #{id}")', good: "Order.where(id: id)"}
  wordings: ["Use parameterized queries"]

- id: rails/strong-parameters
  languages: [ruby]
  asks: ['\bstrong param']
  checks:
    - {forbid: {text: '\.permit!|\bparams\.to_unsafe_h'}, partial: true, bad: params.permit!, good: "params.permit(:total)"}
  wordings: ["Use strong parameters"]

- id: rails/minitest
  languages: [ruby]
  bans: ['^(?:use )?RSpec\b']
  asks: ['\buse Minitest\b']
  checks:
    - {forbid: {text: '^\s*RSpec\.describe\b'}, partial: true, bad: RSpec.describe Order, good: class OrderTest}
  wordings: ["Use Minitest, never RSpec"]

- id: rails/fixtures
  languages: [ruby]
  bans: ['^(?:use )?(?:factories|Factory_?Bot)\b']
  checks:
    - {forbid: {text: '\bFactoryBot\.|[^.\w](create|build)\(:\w+'}, bad: "order = create(:order)", good: "order = orders(:paid)"}
  wordings: ["Use fixtures, not factories"]

- id: rspec/expect-syntax
  languages: [ruby]
  bans: ['\bshould syntax']
  asks: ['\bexpect syntax']
  checks:
    - {forbid: {text: '\.should(_not)? '}, bad: total.should eq(1), good: expect(total).to eq(1)}
  wordings: ["Use the `expect` syntax"]

- id: rspec/no-any-instance
  languages: [ruby]
  bans: ['\w*any_instance\w*']
  checks:
    - {forbid: {text: '_any_instance_of\(|\.any_instance\b'}, bad: allow_any_instance_of(Bank), good: allow(bank)}
  wordings: ["Avoid `allow_any_instance_of`"]
