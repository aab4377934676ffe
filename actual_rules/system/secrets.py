"""Files and tokens that must never be shown to a model."""

import re

_NAME = re.compile(
    r"""
    (?:^|/) (?:
        \.env (?:rc)? (?:[._-][^/]*)? | [^/]*\.env | \.dev\.vars
      | \.(?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|boto|vault-token)
      | _netrc | kubeconfig | id_(?:rsa|dsa|ecdsa|ed25519) (?:[_-][^/.]*)?
      | [^/]*\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|ovpn|tfvars|tfstate|secrets?)
            (?:\.(?:json|bak|backup))?
      | (?:[^/]*[._-])? (?:secrets?|credentials?|service[_-]?account(?:[_-]?key)?)
            (?:[._-][^/]*)? \.(?:json|ya?ml|toml|ini|cfg|conf|properties|txt|xml|csv|enc)
      | \.? (?:secrets?|credentials?)
      | (?:\.ssh|\.aws|\.gnupg|\.kube|\.docker|\.secrets) /.+
      | secrets/ (?:[^/]+/)* [^/.]+ (?:\.(?:json|ya?ml|toml|ini|txt))?
    ) $
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CONTENT = re.compile(r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:\\n|\s)+[\w+/-]{4}")
_TOKEN = re.compile(
    r"""
    (?<![\w-]) (?P<prefix>
        (?:AKIA|ASIA) (?=[A-Z0-9]{16}\b) | AIza | eyJ | gh[pousr]_ | github_pat_ | glpat- | npm_
      | pypi- | hf_ | sk- | [sr]k_live_ | whsec_ | xox[abeprs]- | SG\. | actl_pat_
    ) (?=[\w.-]{0,60}(?:\d|[a-z][A-Z])) [\w-]{16,}+ (?:\.[\w-]{16,}+)*+
    | (?P<user> ://[^\s/:@]{0,100}: ) [^\s/@${<%][^\s/@]{0,200} (?=@)
    """,
    re.VERBOSE | re.ASCII,
)


def masked(text: str) -> str:
    """Without well-known tokens and URLs' passwords. A judge can still see that one is there."""
    return _TOKEN.sub(r"\g<prefix>\g<user>[redacted]", text)


def looks_like_secret(path: str, text: str = "") -> bool:
    """Whether a file's name, or a private key in its text, marks it as holding credentials."""
    return bool(_NAME.search(path) or ("PRIVATE KEY" in text and _CONTENT.search(text)))
