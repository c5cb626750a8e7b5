foreach name : ['builds', 'cli', 'layers', 'map_sets', 'project_file', 'projects', 'seeded_builds', 'translations',
  'verify', 'ways']
  test(name, python, args: files('test_' + name + '.py'), depends: incline_cli, env: test_env, suite: 'cli', timeout: 900)
endforeach
