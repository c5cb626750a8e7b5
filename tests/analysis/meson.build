foreach name : ['cuts', 'folders', 'queries', 'cut-sets']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'core', timeout: 300)
endforeach

foreach name : ['compilations', 'edited_text', 'impact', 'numbers']
  test(name.replace('_', '-'), python, args: files('test_' + name + '.py'), depends: incline_cli, env: test_env,
    suite: 'cli', timeout: 900)
endforeach
