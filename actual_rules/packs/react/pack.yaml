version: 1
name: react
description: React applications
when: {frameworks: [react]}
documents:
  react-stable-keys.md:
    imports: [react]
  react-tokens-out-of-storage.md:
    mentions: [localStorage]
