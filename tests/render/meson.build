foreach name : ['render', 'overview', 'calm', 'focus', 'marks', 'matrix', 'text', 'tree-layout']
  test(name, executable('test-' + name, 'test-' + name + '.c', 'scenes.c', dependencies: support_dep),
    env: test_env, suite: 'core', timeout: 300)
endforeach
