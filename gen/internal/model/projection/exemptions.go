package projection

// Every field of the model that is in neither of these tables is stored and compared. A field is named
// as for View.Without, and its entry gives the reason.

const (
	docsOnly = "Only the docs show it, and it may be the API's own words."
	pairing  = "It says which old thing a new one is."
)

// NotStored lists the fields that a baseline leaves out, and that the diff does not compare.
var NotStored = map[string]string{
	"Package.Format":           "It is about the file, and not the package.",
	"Header.License":           "No program depends on it.",
	"Header.Repository":        "No program depends on it.",
	"Header.About":             "No program depends on it.",
	"Module.Skipped":           "It explains what was not generated.",
	"Module.Clashes":           "It explains names, and the names are compared.",
	"ModuleInfo.StableVersion": "It explains the beta marks in the docs.",
	"ModuleInfo.Google":        "Only scripts read it. The provider goes by Auth, which is compared.",
	"ModuleInfo.Title":         docsOnly,
	"ModuleInfo.Link":          docsOnly,
	"Docs.Link":                docsOnly,
	"Docs.Guides":              docsOnly,
	"Docs.Reviewed":            "It says who checked the behaviour, and the behaviour is compared.",
	"Docs.KnownAs":             docsOnly,
	"Docs.Notes":               "They restate the calls, which are compared.",
	"Resource.Listing":         "It follows from the id and from the call that it names, which are compared.",
	"Function.Examples":        "They are made from the arguments, which are compared.",
	"Deprecation.Message":      docsOnly,
	"Deprecation.Replacement":  docsOnly,
	"Resource.Beta":            "It only adds a mark to the docs.",
	"Function.Beta":            "It only adds a mark to the docs.",
	"Field.Beta":               "It only adds a mark to the docs.",
	"EnumValue.Beta":           "It only adds a mark to the docs.",
	"Field.Sample":             "It only goes into examples, which are compared.",
	"Call.Method":              "It names the call in messages. The verb and the path are what is sent.",
}

// NotCompared lists the fields that a baseline holds for the diff's own use. A difference in one is no change.
var NotCompared = map[string]string{
	"Header.Version":    "The next version is counted from it.",
	"ModuleInfo.API":    pairing,
	"Resource.Key":      pairing,
	"Function.Key":      pairing,
	"Object.Key":        "It lets a released type keep its name in a clash.",
	"Enum.Key":          "It lets a released type keep its name in a clash.",
	"Resource.Token":    "It is made of the names of the package, the module and the resource, which are compared.",
	"Function.Token":    "It is made of the names of the package, the module and the function, which are compared.",
	"Function.Resource": "It lets a change that a function shares with its resource be reported once.",
	"IAM.Owner":         "It lets a change that an IAM resource shares with its owner be reported once.",
	"Object.Schema":     "It lets the report group the changes that come from one schema.",
	"Object.Input":      "It follows from the fields that hold the type, which are compared.",
	"Lineage.Formerly":  "Each former name has a copy with RenamedTo, and the copies are compared.",
	"Resource.Why":      "It gives a change its cause.",
	"Function.Why":      "It gives a change its cause.",
	"Field.Why":         "It gives a change its cause.",
	"EnumValue.Why":     "It gives a change its cause.",
}
