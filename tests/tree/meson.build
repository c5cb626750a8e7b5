trees = static_library('test-trees', 'trees.c', dependencies: support_dep)
foreach name : ['directives', 'include-resolver', 'tree', 'reading-again', 'compiler', 'process']
  test(name, executable('test-' + name, 'test-' + name + '.c', link_with: trees, dependencies: support_dep),
    env: test_env, suite: 'core', timeout: 300)
endforeach
