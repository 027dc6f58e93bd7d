package rule

import "github.com/discogen/discogen/gen/internal/model"

// The rules that find that a resource holds data. docs/data.md explains each.
const (
	StoreName       model.Rule = "store-name"
	MachineName     model.Rule = "machine-name"
	ContentName     model.Rule = "content-name"
	KeyMaterial     model.Rule = "key-material"
	ChildHoldsData  model.Rule = "child-holds-data"
	StorageSize     model.Rule = "storage-size"
	Backups         model.Rule = "backups"
	ProtectionField model.Rule = "protection-field"
	Retention       model.Rule = "retention"
	EncryptedAtRest model.Rule = "encrypted-at-rest"
	ContentMethods  model.Rule = "content-methods"
	DeleteWarning   model.Rule = "delete-warning"
)

// The rules that find that it holds none.
const (
	DescribesOnly model.Rule = "describes-only"
	Wiring        model.Rule = "wiring"
	NoEvidence    model.Rule = "no-evidence"
	NeverDeleted  model.Rule = "never-deleted"
)

// The rules that give a resource the deletion policy PREVENT.
const (
	Database         model.Rule = "database"
	Cluster          model.Rule = "cluster"
	Hierarchy        model.Rule = "hierarchy"
	Authority        model.Rule = "authority"
	ChildIsProtected model.Rule = "child-is-protected"
)
