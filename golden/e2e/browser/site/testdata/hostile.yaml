version: 1
api: scribbles
module:
  docs: <script>window.injected = true</script>
resources:
  Note:
    name: Memo
    docs:
      append: <img src=x onerror="window.injected = true"> [click](javascript:window.injected=true)
      guides:
        - {title: '</a><script>window.injected = true</script>', url: "https://docs.example.invalid/"}
    fields:
      tail:
        default: '`</code><script>window.injected = true</script>'
        deprecated: <script>window.injected = true</script>
    examples:
      - title: <script>window.injected = true</script>
        inputs: {location: '</code></pre><script>window.injected = true</script>{{< x >}}'}
