# Java and Kotlin.

- id: jvm/no-star-imports
  languages: [java, kotlin]
  bans: ['\b(?:wildcard|star) imports?']
  checks:
    - {forbid: {text: '^import (static )?[\w.]+\.\*'}, bad: import java.util.*;, good: import java.util.List;}
  wordings: ["No wildcard imports"]

- id: jvm/use-a-logger
  languages: [java, kotlin]
  bans: ['\bSystem\.(?:out|err)\b(?:\.print\w*)?(?:\(\))?', '\bprintStackTrace\b(?:\(\))?']
  asks: ['\buse (?:SLF4J|log4j2?|timber|tinylog)\b']
  checks:
    - {forbid: {text: '^[^/*\n]*(System\.(out|err)\.print|\.printStackTrace\(\))'}, tests: false, bad: error.printStackTrace();, good: log.warn(error);}
  wordings: ["Use SLF4J for logging", "Never use `System.out.println`"]

- id: jvm/log-placeholders
  languages: [java]
  bans: ['\b(?:string )?concatenation in log\w*(?: \w+)?']
  asks: ['\bparameteri[sz]ed log', '\blog\w*\b.{0,30}\bplaceholders']
  checks:
    - {forbid: {text: '(?i)\blog(ger)?\.(trace|debug|info|warn|error)\("[^"\n]*" \+ \w'}, bad: log.info("Paid " + id);, good: 'log.info("Paid {}", id);'}
  wordings: ["Use parameterized logging"]

- id: jvm/constructor-injection
  languages: [java]
  bans: ['\bfield(?:-based)? injection', '@Autowired (?:on )?fields']
  asks: ['(?:^|: |\b(?:use|prefer) )constructor(?:-based)? injection']
  checks:
    - forbid: {code: {kind: field_declaration, regex: '@(Autowired|Inject)\b'}}
      tests: false
      bad: "class Till { @Autowired Bank bank; }"
      good: "class Till { final Bank bank; }"
  wordings: ["Use constructor injection"]

- id: jvm/java-time
  languages: [java, kotlin]
  asks: ['(?:^|: |\b(?:use|prefer) )(?:the )?java\.time\b']
  checks:
    - {forbid: {text: '^import java\.(util\.(Date|Calendar)|text\.SimpleDateFormat)\b'}, bad: import java.util.Date;, good: import java.time.Instant;}
  wordings: ["Use `java.time` for dates"]

- id: jvm/no-null-returns
  languages: [java]
  bans: ['\breturn(?:ing)? null\b']
  checks:
    - {forbid: {code: return null;}, tests: false, bad: return null;, good: return Optional.empty();}
  wordings: ["Never return `null`"]

- id: jvm/no-optional-parameters
  languages: [java]
  bans: ['\bOptional (?:as|for|in) (?:a )?(?:method )?(?:parameters?|fields?|arguments?).*']
  checks:
    - {forbid: {code: {kind: formal_parameter, regex: '^(final )?Optional<'}}, partial: true, bad: "class Till { void pay(Optional<Card> card) {} }", good: "class Till { void pay(Card card) {} }"}
  wordings: ["Don't use `Optional` as a parameter"]

- id: jvm/no-broad-catch
  languages: [java, kotlin]
  bans:
    - '\bcatch(?:ing)? (?:a |the )?(?:(?:generic|general|broad) exceptions?|(?-i:Exception|Throwable)\b)'
    - '\b(?:blanket|catch-all) (?:excepts?|catch(?:es)?|exception handlers?)(?: blocks| clauses)?$'
  asks:
    - '\bcatch specific exception'
    - '\bcatch (?:only )?the (?:narrowest|most specific) (?:possible )?(?:exception|type).*'
    - '\bcatch only (?:the )?(?:specific )?exceptions (?:that )?you (?:expect|can handle)'
  unless: ['^(?!.*(?-i:\bException\b)(?! handling)).*\bThrowable\b']
  checks:
    - {forbid: {text: '\bcatch \(((final )?(Exception|Throwable) \w+|\w+: (Exception|Throwable))\)'}, bad: "catch (Exception e)", good: "catch (IOException e)"}
  wordings:
    - "Don't catch generic exceptions"
    - "Catch the narrowest exception type"
    - "Catch only the exceptions you expect"
    - "No catch-all exception handlers"

- id: jvm/no-generic-throws
  languages: [java, kotlin]
  bans: ['\bthrow (?:a |new )?(?:generic exceptions?|(?:generic |raw )?(?-i:(?:Runtime)?Exception)\b)', '\bthrow unchecked exceptions']
  checks:
    - {forbid: {text: '\bthrow (new )?(Runtime)?Exception\('}, tests: false, bad: throw new RuntimeException(e);, good: throw new PayException(e);}
  wordings: ["Never throw `RuntimeException`"]

- id: jvm/no-var
  languages: [java]
  bans: ['`var`(?: keyword)?']
  unless: ['\b(?:const|let|val)\b']
  checks:
    - {forbid: {code: var $_ = $_;}, bad: var order = load();, good: Order order = load();}
  wordings: ["Do not use `var`"]

- id: jvm/no-lombok
  languages: [java]
  bans: ['^(?:use |add )?lombok$']
  checks:
    - {forbid: {text: '^import lombok\.'}, bad: import lombok.Data;, good: import java.util.List;}
  wordings: ["Don't use Lombok"]

- id: jvm/junit-5
  languages: [java, kotlin]
  bans: ['\bJUnit ?4\b']
  asks: ['\b(?:use|with) JUnit ?(?:5|Jupiter)\b']
  checks:
    - {forbid: {text: '^import (static )?org\.junit\.[A-Z]'}, partial: true, bad: import org.junit.Test;, good: import org.junit.jupiter.api.Test;}
  wordings: ["Write tests with JUnit 5"]

- id: jvm/assertj
  languages: [java]
  asks: ['(?:^|: |\b(?:use|prefer) )AssertJ\b']
  checks:
    - {forbid: {text: '^\s*(Assertions\.)?assert(Equals|True|False|Null|NotNull)\('}, partial: true, bad: assertTrue(paid);, good: assertThat(paid).isTrue();}
  wordings: ["Use AssertJ for assertions"]

- id: kotlin/no-not-null-assertions
  languages: [kotlin]
  bans: ['!!(?: operator)?', '\b(?:non|not)-null assertions?(?: operator)?', '\bforce[- ]unwrap\w*']
  checks:
    - {forbid: {text: '^[^/"\n]*[\w)\]]!!'}, tests: false, bad: order!!.total, good: order?.total}
  wordings: ["Never use `!!`"]

- id: kotlin/structured-concurrency
  languages: [kotlin]
  asks: ['\bstructured concurrency']
  checks:
    - {forbid: {text: '\bGlobalScope\.(launch|async)'}, partial: true, bad: GlobalScope.launch(pay), good: scope.launch(pay)}
  wordings: ["Use structured concurrency"]

- id: kotlin/flows
  languages: [kotlin]
  bans: ['\bLiveData\b']
  checks:
    - {forbid: {text: '\b(Mutable)?LiveData[<(]'}, bad: MutableLiveData<Int>(), good: MutableStateFlow(0)}
  wordings: ["Use StateFlow instead of LiveData"]

- id: jvm/no-catching-throwable
  languages: [java, kotlin]
  bans: ['\bcatch(?:ing)? (?:a |the )?\(?Throwable\b(?: \w+(?=\)))?\)?']
  checks:
    - {forbid: {text: '\bcatch \(((final )?(@\w+ )?Throwable \w+|\w+: Throwable)\)'}, bad: "catch (Throwable e)", good: "catch (IOException e)"}
  wordings: ["Never catch `Throwable`", "Don't add a `catch (Throwable)`"]
