version: 1
api: appengine

resources:
  # Each deployment makes a new one, and its disks are scratch space.
  Version:
    holdsData: false
