# Accessibility of JSX.

- id: accessibility/image-alt
  languages: [typescript, javascript]
  bans: ['\bimages? without (?:an )?alt\b.*']
  asks:
    - \balt(?:ernative)?["']? (?:text|attributes?|props?|tags?)\b.*
    - \bimages?\b.{0,30}\balt\b.*
  unless: ['\bmarkdown\b|!\[|\.mdx?\b|\b(?:docs|documentation|readme|screenshots?|diagrams?)\b']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(img|Image)\b
          not: {regex: '\balt\b|\{\.\.\.|\bsource='}
          has: {kind: jsx_attribute, regex: ^src=}
      partial: true
      bad: <img src={url} />
      good: <img src={url} alt="A cart" />
  wordings: [All images must have alt text, Provide meaningful `alt` attributes]
  other_wordings: ["Images in Markdown need alt text"]

- id: accessibility/no-redundant-alt
  languages: [typescript, javascript]
  bans: ['["'']?(?:image|picture|photo)["'']?.{0,40}\bin (?:img )?alt\b.*']
  checks:
    - forbid: {code: {kind: jsx_attribute, regex: '(?i)^alt="[^"]*\b(image|picture|photo)\b'}}
      bad: <img alt="Picture of a cart" />
      good: <img alt="A cart" />
  linters: [eslint jsx-a11y/img-redundant-alt, biome noRedundantAlt]
  wordings: ['Don''t include "image", "picture", or "photo" in img alt prop.']

- id: accessibility/button-type
  languages: [typescript, javascript]
  asks:
    - '\btype["'']? (?:attribute|prop)\b.{0,20}\bbuttons?\b>?(?: elements?)?'
    - \bbuttons?\b.{0,40}\b(?:explicit type|type (?:attribute|prop))
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<button\b
          not: {has: {regex: '^type=|^\{\.\.\.'}}
      bad: <button onClick={save} />
      good: <button type="button" onClick={save} />
  linters: [eslint react/button-has-type, biome useButtonType]
  wordings: [Always include a `type` attribute for button elements.]

- id: accessibility/no-clickable-divs
  languages: [typescript, javascript]
  bans:
    - \bclickable <?(?:div|span)s?>?
    - <?\b(?:div|span)s?\b.{0,25}\b(?:onClick|click handlers?|as (?:a )?buttons?)\S*
    - '\b(?:onClick|click handlers?)\b.{0,15}\b(?:div|span|non-interactive)\w*>?(?: elements)?'
  asks:
    - \b(?:use|prefer) semantic (?:html|elements|markup)
    - \bstatic elements with click handlers\b.*
    - <button>.{0,15}\bfor (?:actions|click\w*)
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(div|span)\b
          has: {kind: jsx_attribute, regex: ^onClick=, not: {regex: stopPropagation}}
          not: {has: {regex: ^(role|aria-hidden)\b}}
      partial: true
      advisory: true
      bad: <div onClick={save} />
      good: <button onClick={save} />
  wordings: [Use semantic HTML, Never use a `<div>` with `onClick`, No clickable divs]

- id: accessibility/click-needs-key
  languages: [typescript, javascript]
  asks:
    - \b(?:accompany|pair) onClick\b.*
    - \bonClick\b.{0,40}\b(?:onKey\w+|keyboard)\b.*
    - \binteractive elements\b.{0,30}\bkeyboard\b.*
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(div|span|li|td|tr|p|img|section)\b
          has: {kind: jsx_attribute, regex: ^onClick=, not: {regex: stopPropagation}}
          not: {has: {regex: '^(onKey|aria-hidden|\{\.\.\.)'}}
      partial: true
      bad: <div onClick={save} />
      good: <div onClick={save} onKeyDown={save} />
  linters: [eslint jsx-a11y/click-events-have-key-events, biome useKeyWithClickEvents]
  wordings: ['Accompany `onClick` with at least one of: `onKeyUp`, `onKeyDown`, or `onKeyPress`.']

- id: accessibility/hover-needs-focus
  languages: [typescript, javascript]
  asks: ['\bonMouseOver\b.{0,40}\bonFocus\b.*']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<[a-z]
          has: {regex: ^onMouseOver=}
          not: {has: {regex: ^onFocus=}}
      partial: true
      bad: <div onMouseOver={show} />
      good: <div onMouseOver={show} onFocus={show} />
  linters: [eslint jsx-a11y/mouse-events-have-key-events, biome useKeyWithMouseEvents]
  wordings: [Accompany `onMouseOver` with `onFocus`.]

- id: accessibility/no-positive-tabindex
  languages: [typescript, javascript]
  bans:
    - '\bpositive (?:integers? |values? )?(?:for |in )?(?:the )?tab-?index(?: \w+)?'
    - '\btab-?index(?: values?)? (?:>|greater than|above) (?:0|zero)'
  checks:
    - forbid: {code: {kind: jsx_attribute, regex: '^tabIndex=["{][1-9]'}}
      bad: <div tabIndex={2} />
      good: <div tabIndex={0} />
  linters: [eslint jsx-a11y/tabindex-no-positive, biome noPositiveTabindex]
  wordings: ["Don't use positive integers for `tabIndex` property."]

- id: accessibility/no-tabindex-on-static
  languages: [typescript, javascript]
  bans: ['\b(?:assign )?tabIndex (?:to|on) non-interactive[\w ]*']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(div|span|p|li|h\d|section|article)\b
          has: {regex: '^tabIndex=["{]\d'}
          not: {has: {regex: ^role=}}
      bad: <p tabIndex={0} />
      good: <button tabIndex={0} />
  linters: [eslint jsx-a11y/no-noninteractive-tabindex, biome noNoninteractiveTabindex]
  wordings: ["Don't assign `tabIndex` to non-interactive HTML elements."]

- id: accessibility/no-autofocus
  languages: [typescript, javascript]
  bans: ['\bauto-?focus\b(?: (?:attribute|prop))?']
  checks:
    - forbid: {code: {kind: jsx_attribute, regex: ^autoFocus\b}}
      bad: <input autoFocus />
      good: <input />
  linters: [eslint jsx-a11y/no-autofocus, biome noAutofocus]
  wordings: [Avoid autofocus]

- id: accessibility/no-access-key
  languages: [typescript, javascript]
  bans: ['\baccessKey\b(?: attribute)?(?: on any html element)?']
  checks:
    - forbid: {code: accessKey=$V}
      bad: <a accessKey="s" />
      good: <a href={url} />
  linters: [eslint jsx-a11y/no-access-key, biome noAccessKey]
  wordings: ["Don't use `accessKey` attribute on any HTML element."]

- id: accessibility/no-hidden-focusable
  languages: [typescript, javascript]
  bans: [\baria-hidden\b\S* on focusable elements]
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          has: {regex: '^aria-hidden(="true"|=\{true\})?$'}
          regex: ^<(button|a|input|select|textarea)\b|tabIndex=\{0\}
          not: {regex: 'tabIndex=\{-1\}'}
      bad: <button aria-hidden="true" />
      good: <svg aria-hidden="true" />
  linters: [eslint jsx-a11y/no-aria-hidden-on-focusable, biome noAriaHiddenOnFocusable]
  wordings: [Don't set `aria-hidden="true"` on focusable elements.]

- id: accessibility/no-distracting-elements
  languages: [typescript, javascript]
  bans: [\bdistracting elements.*]
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(marquee|blink)\b
      bad: <marquee />
      good: <div />
  linters: [eslint jsx-a11y/no-distracting-elements, biome noDistractingElements]
  wordings: ["Don't use distracting elements like `<marquee>` or `<blink>`."]

- id: accessibility/elements-over-roles
  languages: [typescript, javascript]
  bans: ['^(?:aria )?role(?:s| attributes)(?: in jsx)?$', '\brole=["'']button["'']']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(div|span)\b
          has:
            regex: ^role="(button|link|navigation|main|heading|list|listitem|table|checkbox)"$
      bad: <div role="button" />
      good: <button />
  linters: [eslint jsx-a11y/prefer-tag-over-role, biome useSemanticElements]
  wordings: [Use semantic elements instead of role attributes in JSX.]

- id: accessibility/no-redundant-roles
  languages: [typescript, javascript]
  bans: ['\bredundant (?:aria )?roles?', '\bexplicit role\b.{0,40}\b(?:implicit|default)\b.*']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(button\b[^>]*role="button"|nav\b[^>]*role="navigation"|img\b[^>]*role="img"|a\b[^>]*role="link"|main\b[^>]*role="main")
      bad: <button role="button" />
      good: <button />
  linters: [eslint jsx-a11y/no-redundant-roles, biome noRedundantRoles]
  wordings: [No redundant ARIA roles]

- id: accessibility/icon-button-label
  languages: [typescript, javascript]
  asks:
    - \bicon(?:-only)?[- ]?buttons?\b.{0,50}\b(?:aria-label|accessible (?:name|label)|label|sr-only)\w*.*
    - \b(?:aria-labels?|accessible (?:name|label)s?)\b.{0,30}\bicon(?:-only)?[- ]?(?:buttons?|controls)
  checks:
    - forbid:
        code:
          kind: jsx_element
          regex: ^<(button|Button|IconButton)\b
          has:
            kind: jsx_self_closing_element
            regex: ^<\w*Icon|^<svg|^<\w+ (className="[^"]*"|size=\S+) />|^<\w+ />
          not:
            any:
              - {regex: 'aria-label|title=|tooltip|\{\.\.\.'}
              - {has: {any: [{kind: jsx_element}, {kind: jsx_expression}]}}
              - {has: {kind: jsx_text, regex: \w}}
              - {has: {regex: ^<(Formatted|Trans)}}
      partial: true
      advisory: true
      bad: <button onClick={close}><CloseIcon /></button>
      good: <button aria-label="Close"><CloseIcon /></button>
  wordings: [Icon-only buttons must have an `aria-label`]

- id: accessibility/labelled-inputs
  languages: [typescript, javascript]
  asks:
    - \b(?:inputs?|form (?:controls?|fields?|elements))\b.{0,30}\b(?:have|need|with|require)s? (?:an? )?(?:\w+ )?labels?\b.*
  confidence: likely
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(input|select|textarea)\b
          not:
            any:
              - {regex: '\b(id|aria-label\w*)=|type="(hidden|submit)"|\{\.\.\.'}
              - inside:
                  stopBy: end
                  kind: jsx_element
                  regex: ^<\w*([lL]abel|Form[CFI]|Field)
      partial: true
      bad: <input placeholder="Name" />
      good: <input aria-label="Name" />
  wordings: [All form inputs must have associated labels]

- id: accessibility/label-has-control
  languages: [typescript, javascript]
  asks: ['\blabel(?: element)?s?\b.{0,40}\bassociated with\b.*']
  checks:
    - forbid:
        code: {kind: jsx_element, regex: '^<label\b[^<{]*</label>$', not: {regex: htmlFor}}
      partial: true
      bad: <label>Name</label>
      good: <label htmlFor="name">Name</label>
  linters: [eslint jsx-a11y/label-has-associated-control, biome noLabelWithoutControl]
  wordings: [Make sure label elements have text content and are associated with an input.]

- id: accessibility/svg-title
  languages: [typescript, javascript]
  asks: ['\btitle>? (?:element )?(?:for|in|on) (?:all )?svgs?\b.*']
  checks:
    - forbid:
        code:
          kind: jsx_element
          regex: ^<svg\b
          not: {regex: '<title|aria-(hidden|label)|\{\.\.\.'}
      partial: true
      bad: <svg><path d={d} /></svg>
      good: <svg><title>Cart</title></svg>
  linters: [biome noSvgWithoutTitle]
  wordings: [Always include a `title` element for SVG elements.]

- id: accessibility/iframe-title
  languages: [typescript, javascript]
  asks: ['\btitle\b.{0,20}\biframes?\b.*', '\biframes?\b.{0,30}\btitle\b.*']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<iframe\b
          not: {has: {regex: '^title=|^\{\.\.\.'}}
      partial: true
      bad: <iframe src={url} />
      good: <iframe src={url} title="Map" />
  linters: [eslint jsx-a11y/iframe-has-title, biome useIframeTitle]
  wordings: [Always include a `title` attribute for iframe elements.]

- id: accessibility/html-lang
  languages: [typescript, javascript]
  asks: ['\blang\b.{0,25}\bhtml>? (?:element|tag)']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<html\b
          not: {has: {regex: '^lang=|^\{\.\.\.'}}
      bad: <html></html>
      good: <html lang="en"></html>
  linters: [eslint jsx-a11y/html-has-lang, biome useHtmlLang]
  wordings: [Always include a `lang` attribute on the html element.]

- id: accessibility/media-captions
  languages: [typescript, javascript]
  asks: ['\bcaptions?\b.{0,25}\b(?:audio|video)\b.*']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_element}, {kind: jsx_self_closing_element}]
          regex: ^<(video|audio)\b
          not: {regex: '<track|\bmuted\b|\{\.\.\.'}
      partial: true
      bad: <video src={url} />
      good: <video src={url}><track kind="captions" /></video>
  linters: [eslint jsx-a11y/media-has-caption, biome useMediaCaption]
  wordings: [Include caption tracks for audio and video elements.]

- id: accessibility/valid-anchors
  languages: [typescript, javascript]
  bans: ['\bhref=["'']#["'']', '\bjavascript: ?urls?', '\b(?:anchors?|links) as buttons']
  asks: [\banchors are valid\b.*]
  checks:
    - forbid: {code: {kind: jsx_attribute, regex: '^href="(#"|javascript:)'}}
      partial: true
      bad: <a href="#" onClick={save} />
      good: <a href="/cart" />
  linters: [eslint jsx-a11y/anchor-is-valid, biome useValidAnchor]
  wordings: [Make sure all anchors are valid and navigable., Never use `href="#"`]

- id: accessibility/safe-blank-target
  languages: [typescript, javascript]
  bans: ['\btarget=["'']_blank["''] without\b.*']
  asks: [\bnoopener\b.*]
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(a|Link)\b
          has: {regex: ^target="_blank"}
          not: {has: {regex: '^rel=|^\{\.\.\.'}}
      partial: true
      bad: <a href={url} target="_blank" />
      good: <a href={url} target="_blank" rel="noopener" />
  linters: [eslint react/jsx-no-target-blank, biome noBlankTarget]
  wordings:
    - Don't use `target="_blank"` without `rel="noopener"`.
    - External links need rel="noopener noreferrer"

- id: accessibility/scope-on-headers
  languages: [typescript, javascript]
  asks: ['\bscope (?:prop|attribute)\b.{0,15}<th>.*']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<[a-z]
          has: {regex: ^scope=}
          not: {regex: ^<th\b}
      bad: <td scope="row" />
      good: <th scope="row" />
  linters: [eslint jsx-a11y/scope, biome noHeaderScope]
  wordings: [Only use the `scope` prop on `<th>` elements.]

- id: accessibility/no-static-roles-on-controls
  languages: [typescript, javascript]
  bans: ['\b(?:assign )?non-?interactive (?:aria )?roles (?:to|on) interactive[\w ]*']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(button|input|select|textarea|a)\b
          has:
            regex: ^role="(article|banner|complementary|img|list|listitem|main|region|tooltip|heading|presentation|none|note|status|alert)"$
      bad: <button role="img" />
      good: <button role="tab" />
  linters:
    - eslint jsx-a11y/no-interactive-element-to-noninteractive-role
    - biome noInteractiveElementToNoninteractiveRole
  wordings: ["Don't assign non-interactive ARIA roles to interactive HTML elements."]

- id: accessibility/no-control-roles-on-static
  languages: [typescript, javascript]
  bans: ['(?:^|assign )interactive (?:aria )?roles (?:to|on) non-?interactive[\w ]*']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(h[1-6]|p|img|main|nav|article|section|ul|ol|li)\b
          has: {regex: ^role="(button|link|checkbox|switch|textbox|radio)"$}
      bad: <h1 role="button" />
      good: <h1 />
  linters:
    - eslint jsx-a11y/no-noninteractive-element-to-interactive-role
    - biome noNoninteractiveElementToInteractiveRole
  wordings: ["Don't assign interactive ARIA roles to non-interactive HTML elements."]

- id: accessibility/no-aria-on-metadata
  languages: [typescript, javascript]
  bans: ['\baria\b.{0,40}\belements that\b.*']
  unless: ['^(?!.*support)']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(meta|html|script|style|head|link|title)\b
          has: {regex: ^(aria-|role=)}
      bad: <meta role="img" />
      good: <meta name="author" />
  linters: [eslint jsx-a11y/aria-unsupported-elements, biome noAriaUnsupportedElements]
  wordings: ["Don't add ARIA attributes to elements that don't support them."]

- id: accessibility/no-handlers-on-static
  languages: [typescript, javascript]
  bans: ['\b(?:event|click) handlers on non-?interactive elements']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(h[1-6]|p|img|main|article|section|ul|ol|li)\b
          has: {regex: ^on(Click|Key|Mouse(Down|Up))}
          not: {has: {regex: ^role=}}
      bad: <li onClick={save} />
      good: <button onClick={save} />
  linters:
    - eslint jsx-a11y/no-noninteractive-element-interactions
    - biome noNoninteractiveElementInteractions
  wordings: ["Don't use event handlers on non-interactive elements."]

- id: accessibility/focusable-controls
  languages: [typescript, javascript]
  asks: ['\binteractive roles\b.{0,30}\bfocusable']
  checks:
    - forbid:
        code:
          any: [{kind: jsx_opening_element}, {kind: jsx_self_closing_element}]
          regex: ^<(div|span)\b
          has: {regex: ^role="(button|link|checkbox|switch|tab)"$}
          not: {has: {regex: '^tabIndex=|^\{\.\.\.'}}
      bad: <div role="button" />
      good: <div role="button" tabIndex={0} />
  linters: [eslint jsx-a11y/interactive-supports-focus, biome useFocusableInteractive]
  wordings: [Make elements with interactive roles and handlers focusable.]

- id: accessibility/headings-have-content
  languages: [typescript, javascript]
  asks: ['\b(?:heading|anchor)(?:s| elements)\b.{0,15}\bcontent\b.*']
  checks:
    - forbid:
        code:
          any:
            - {kind: jsx_self_closing_element, regex: '^<(h[1-6]|a)\b'}
            - {kind: jsx_element, regex: '^<(h[1-6]|a)\b[^<>]*>\s*</'}
          not: {regex: '\{\.\.\.|aria-label|dangerously|children'}
          inside: {not: {kind: jsx_expression}}
      partial: true
      advisory: true
      bad: <h1></h1>
      good: <h1>Cart</h1>
  wordings: [Headings must have content]
