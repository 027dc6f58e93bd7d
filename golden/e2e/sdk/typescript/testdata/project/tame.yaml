# What Pulumi's generator turns into code that does not run.
resources:
  # It does not escape a deprecation message, and this field's would end its comment.
  Note:
    fields:
      old: {deprecated: Use ink.}
  # Its lookup would have the name of the output form of Widget's.
  WidgetOutput: {exclude: true}
