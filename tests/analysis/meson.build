foreach name : ['cuts', 'folders', 'queries']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env, suite: 'core', timeout: 300)
endforeach
