version: 1
api: shop
resources:
  Widgit:
    name: Gadget
  Widget:
    fields:
      color:
        required: true
      colour:
        imutable: true
