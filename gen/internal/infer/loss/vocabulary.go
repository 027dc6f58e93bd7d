package loss

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/naming"
)

// nouns sorts resources by how their names end.
var nouns = vocabulary(map[model.Reason]string{
	rule.StoreName: `database, db, db system, table, keyspace, dataset, cluster, lake, warehouse, corpus, catalog,
		store, datastore, featurestore, metastore, bucket, disk, volume, share, filesystem, file system, storage pool,
		snapshot, snapshot group, backup, backup run, image, vault, repository, repo, registry, workspace,
		queue, topic, project, folder, organization, tenant`,
	rule.ContentName: `document, file, object, blob, message, conversation, memory, model, artifact, issue, comment`,
	rule.KeyMaterial: `secret, secret version, crypto key, key version, key ring, keystore, certificate authority`,
	rule.DescribesOnly: `template, policy, plan, schedule, config, configuration, setting, settings, profile, rule, view,
		job, pipeline, trigger, function, workflow, reservation, check`,
	rule.Wiring: `address, ip, network, subnetwork, subnet, firewall, route, router, gateway, proxy, load balancer,
		peering, connection, connector, link, attachment, association, binding, certificate, role`,
})

// protectedNouns are the ends of the names of what is kept even when a program drops it.
var protectedNouns = vocabulary(map[model.Reason]string{
	rule.Database:  "database, db, db system, table, keyspace",
	rule.Cluster:   "cluster",
	rule.Hierarchy: "project, folder, organization",
	rule.Authority: "certificate authority",
})

// fieldTerms are found anywhere in a field's name.
var fieldTerms = vocabulary(map[model.Reason]string{
	rule.StorageSize: `disk size, storage size, volume size, size gb, size gib, size tb, size tib, capacity gb,
		capacity gib, capacity tb, capacity tib, storage capacity, storage bytes, storage gb, disk, disks`,
	rule.Backups:         "backup, backups, snapshot, snapshots, pitr, time recovery, persistence",
	rule.ProtectionField: "deletion protection, delete protection, drop protection, termination protection",
	rule.Retention:       "retention",
	rule.EncryptedAtRest: "kms key, cmek, crypto key, encryption key, encryption spec, encryption config",
})

// verbs are found anywhere in a method's name.
var verbs = vocabulary(map[model.Reason]string{
	rule.Backups:        "backup, snapshot, restore",
	rule.ContentMethods: "upload, download, ingest, pull, read, write, export data, import data",
})

// terms gives the rule that each phrase of one or two words is evidence for.
type terms map[[2]string]model.Reason

// vocabulary takes the phrases of each rule, set apart by commas.
func vocabulary(phrases map[model.Reason]string) terms {
	all := terms{}
	for reason, list := range phrases {
		for phrase := range strings.SplitSeq(list, ",") {
			var term [2]string
			words := strings.Fields(phrase)
			copy(term[len(term)-len(words):], words)
			all[term] = reason
		}
	}
	return all
}

// ending returns the rule of the longest phrase that a name ends in, or nothing.
func (t terms) ending(name naming.Words) model.Reason {
	if n := len(name); n > 1 && t[[2]string(name[n-2:])] != "" {
		return t[[2]string(name[n-2:])]
	}
	return t[[2]string{"", name.Last()}]
}

// within returns the rule of the first phrase in a name, or nothing.
func (t terms) within(name naming.Words) model.Reason {
	for i := range name {
		if reason := t.ending(name[:i+1]); reason != "" {
			return reason
		}
	}
	return ""
}
