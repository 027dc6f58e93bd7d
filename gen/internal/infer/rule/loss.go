package rule

import "github.com/discogen/discogen/gen/internal/model"

// The rules that find that a resource holds data. docs/data.md explains each.
const (
	StoreName       model.Reason = "store-name"
	MachineName     model.Reason = "machine-name"
	ContentName     model.Reason = "content-name"
	KeyMaterial     model.Reason = "key-material"
	ChildHoldsData  model.Reason = "child-holds-data"
	StorageSize     model.Reason = "storage-size"
	Backups         model.Reason = "backups"
	ProtectionField model.Reason = "protection-field"
	Retention       model.Reason = "retention"
	EncryptedAtRest model.Reason = "encrypted-at-rest"
	ContentMethods  model.Reason = "content-methods"
	DeleteWarning   model.Reason = "delete-warning"
)

// The rules that find that it holds none.
const (
	DescribesOnly model.Reason = "describes-only"
	Wiring        model.Reason = "wiring"
	NoEvidence    model.Reason = "no-evidence"
	NeverDeleted  model.Reason = "never-deleted"
)

// The rules that give a resource the deletion policy PREVENT.
const (
	Database         model.Reason = "database"
	Cluster          model.Reason = "cluster"
	Hierarchy        model.Reason = "hierarchy"
	Authority        model.Reason = "authority"
	ChildIsProtected model.Reason = "child-is-protected"
)
