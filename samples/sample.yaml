%YAML 1.2
---
# A nightly build.
name: it's nightly  # an apostrophe opens nothing
defaults: &defaults
  retries: 3
  timeout: 1.5e+3
  cache: true
  proxy: ~
  url: https://example.org/builds#latest

jobs:
  - <<: *defaults
    targets: [linux, "mac\tos", { arch: arm64, bits: 64 }]
    version: !!str 1.10
  - run: |
      echo "key: not a key"  # not a comment

      make -j4
    shell: 'bash, it''s called'
  - >-
    A folded entry
    - on two lines.

notes: |+  # keeps its last newlines
  indented: text
"quoted key": 0x1F
...
