name: actual
description: Check a change against the repository's architecture rules.
branding: {icon: check-square, color: blue}

inputs:
  base:
    description: The branch or commit to compare with. By default, what the event has changed.
  working-directory:
    description: Where the repository is checked out.
    default: .
  judge:
    description: Have a model judge the rules that have no check. Set its API key in `env`.
    default: "false"
  strict:
    description: Also fail when a rule file, a check or the judge did not work.
    default: "true"
  sync:
    description: Fail when a context file is out of date.
    default: "true"
  python:
    description: The interpreter to install with, version 3.11 or later.
    default: python3

# Inputs and event fields reach the scripts as variables, so none of their text is ever run.
runs:
  using: composite
  steps:
    - name: Install actual
      id: install
      shell: bash
      env:
        PYTHON: ${{ inputs.python }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/actual"
        programs=$RUNNER_TEMP/actual/bin
        [ -d "$programs" ] || programs=$RUNNER_TEMP/actual/Scripts
        "$programs/pip" install --quiet --prefer-binary "$GITHUB_ACTION_PATH"
        echo "actual=$programs/actual" >> "$GITHUB_OUTPUT"

    - name: Validate the rules
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ACTUAL: ${{ steps.install.outputs.actual }}
      run: |
        "$ACTUAL" rules validate --format github

    - name: Look for drift
      if: ${{ !cancelled() && steps.install.outcome == 'success' && inputs.sync == 'true' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ACTUAL: ${{ steps.install.outputs.actual }}
      run: |
        if ! "$ACTUAL" sync --check; then
          message="The context files do not match the rules. Run actual sync, and commit the result."
          echo "::error title=actual sync::$message"
          printf '### %s\n\n' "$message" >> "$GITHUB_STEP_SUMMARY"
          exit 1
        fi

    - name: Check the change
      if: ${{ !cancelled() && steps.install.outcome == 'success' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ACTUAL: ${{ steps.install.outputs.actual }}
        BASE: ${{ inputs.base }}
        JUDGE: ${{ inputs.judge }}
        STRICT: ${{ inputs.strict }}
        QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        PUSHED_OVER: ${{ github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: |
        # A push to the default branch answers for its own commits, and any other for its branch.
        base=${BASE:-${GITHUB_BASE_REF:+origin/$GITHUB_BASE_REF}}
        base=${base:-$QUEUE_BASE}
        if [ "$GITHUB_REF" = "refs/heads/$DEFAULT_BRANCH" ] && [ -n "${PUSHED_OVER//0/}" ]; then
          base=${base:-$PUSHED_OVER}
        fi
        base=${base:-origin/${DEFAULT_BRANCH:-$GITHUB_REF_NAME}}

        # The usual checkout has one commit, and the gate needs the one where the branch began.
        if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
          git fetch --quiet --no-tags --unshallow origin "$(git rev-parse HEAD)"
        fi
        if ! commit=$(git rev-parse --quiet --verify --end-of-options "$base^{commit}"); then
          git fetch --quiet --no-tags --end-of-options origin "${base#origin/}"
          commit=$(git rev-parse FETCH_HEAD)
        fi

        options=(--base "$commit" --format github)
        [ "$JUDGE" = true ] || options+=(--no-judge)
        [ "$STRICT" != true ] || options+=(--strict)
        "$ACTUAL" impl-check "${options[@]}"
