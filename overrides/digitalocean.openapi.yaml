api: digitalocean

wait:
  in: action
  poll: actions.get
  done: {field: status, is: [completed]}
  failed: {field: status, is: [errored]}

resources:
  droplets:
    fields:
      name: {required: true}
      names: {exclude: true} # makes several droplets, where a resource is one
    updates:
      - {method: droplets.actions.create, args: {type: {value: rename}, name: name}}
      # The disk keeps its size, since a larger one could never be made smaller again.
      - {method: droplets.actions.create, args: {type: {value: resize}, size: size}, into: size_slug}
    options:
      allowStoppingForUpdate: Lets a change of size power the droplet off, and on again.
    downtime:
      fields: [size]
      running: {field: status, is: [active]}
      stop: {method: droplets.actions.create, args: {type: {value: power_off}}}
      start: {method: droplets.actions.create, args: {type: {value: power_on}}}
      allowedBy: allowStoppingForUpdate
