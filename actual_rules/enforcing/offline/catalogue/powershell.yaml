- id: powershell/no-aliases
  languages: [powershell]
  bans: ['<use>(?:cmdlet |command |powershell )?aliases(?: in scripts)?$']
  asks: ['\buse (?:the )?full (?:cmdlet|command) names']
  checks:
    - forbid: {text: '^[^#\n"'']*\|\s*(%|\?|where|foreach|select|sort|ft|fl)\s|^\s*(gci|iex|iwr|irm)\s+[^=\s]'}
      partial: true
      bad: $orders | ? { $_.Paid }
      good: $orders | Where-Object { $_.Paid }
  wordings: ["Avoid aliases in scripts", "Use full cmdlet names"]

- id: powershell/no-write-host
  languages: [powershell]
  bans: ['\bWrite-Host\b']
  checks:
    - {forbid: {text: '(?i)^[^#\n]*\bWrite-Host\b'}, bad: Write-Host $order, good: Write-Verbose $order}
  wordings: ["Never use `Write-Host`"]

- id: powershell/no-invoke-expression
  languages: [powershell]
  bans: ['\bInvoke-Expression\b']
  checks:
    - {forbid: {text: '(?i)^[^#\n]*\b(Invoke-Expression|iex)\b'}, bad: Invoke-Expression $command, good: "& $command"}
  wordings: ["Avoid `Invoke-Expression`"]

- id: powershell/automatic-variables
  languages: [powershell]
  bans:
    - '\b(?:assign\w*(?: values)? to|overwrit\w+|shadow\w*|reuse) (?:\w+ )?automatic variables?.*'
    - '\bautomatic variables? (?:names|as)\b.*'
    - '^(?:use )?\$(?:matches|args|input|host|pid)$'
  checks:
    - forbid: {text: '(?i)^\s*\$(args|error|home|host|input|matches|pid|profile|pwd|this)\s*=[^=]'}
      bad: $input = Get-Content $Path
      good: $lines = Get-Content $Path
  wordings: ["Never assign to automatic variables", "Don't use automatic variable names"]

- id: powershell/pascal-case-parameters
  languages: [powershell]
  asks: ['\bparameters?(?: names)?:? (?:(?:must|should|use|be|are|in) )*PascalCase', '\bPascalCase for (?:all )?parameter(?:s| names)']
  checks:
    - forbid: {text: '(\b[Pp]aram\s*\(\s*(\[[\w.\[\]]+\]\s*)?|\[Parameter\(.*\)\]\s*\[[\w.\[\]]+\]\s*)\$([a-z]|\w+_)'}
      partial: true
      bad: param([string]$order_id)
      good: param([string]$OrderId)
  wordings: ["Parameter names must be PascalCase", "Use PascalCase for parameters"]

- id: powershell/approved-verbs
  languages: [powershell]
  asks: ['\bapproved (?:powershell )?verbs?\b.*']
  checks:
    - forbid: {text: '(?i)^\s*function (Check|Create|Delete|Ensure|Execute|Fetch|Generate|List|Load|Make|Parse|Process|Run|Setup|Validate|Verify)-'}
      partial: true
      bad: function Create-Order {}
      good: function New-Order {}
  wordings: ["Use approved verbs for function names"]

- id: powershell/null-on-the-left
  languages: [powershell]
  asks: ['\$null (?:\w+ ){0,3}on the left.*']
  checks:
    - {forbid: {text: '(?i)^[^#\n]* -(eq|ne) \$null\b'}, bad: "if ($order -eq $null) {}", good: "if ($null -eq $order) {}"}
  wordings: ["Put `$null` on the left of comparisons"]
