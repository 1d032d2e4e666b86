packages:
  - packages/*
  - apps/*
  - tests
onlyBuiltDependencies:
  - esbuild
engineStrict: true
updateNotifier: false
lockfileIncludeTarballUrl: false
