// Package data checks which of Google Cloud's resources are found to hold data.
package data

import (
	"encoding/json"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

type resource struct {
	Token, Name, IDFormat, DeletionPolicy string
	HoldsData                             bool
	Calls                                 []struct{ Step string }
	Why                                   struct{ HoldsData, DeletionPolicy string }
}

func (r resource) module() string { return path.Dir(strings.Split(r.Token, ":")[1]) }

// The verdicts, each of which protects more than the last.
const (
	holdsNone = iota
	holdsData
	prevented
)

var verdictNames = []string{"holds no data", "holds data", "defaults to PREVENT"}

func (r resource) verdict() int {
	switch {
	case r.HoldsData && r.DeletionPolicy == "PREVENT":
		return prevented
	case r.HoldsData:
		return holdsData
	}
	return holdsNone
}

var inspected struct {
	sync.Once
	report struct{ Resources []resource }
	err    error
}

// deletable returns the resources of google-cloud that have a delete, by "module.Name".
func deletable(t *testing.T) map[string]resource {
	t.Helper()
	command := exec.Command(harness.Discogen(t), "inspect", "google-cloud", "--json", "--depth", "1")
	inspected.Do(func() {
		var output []byte
		output, inspected.err = command.Output()
		if inspected.err == nil {
			inspected.err = json.Unmarshal(output, &inspected.report)
		}
	})
	if inspected.err != nil {
		t.Fatal(inspected.err)
	}
	resources := map[string]resource{}
	for _, r := range inspected.report.Resources {
		for _, call := range r.Calls {
			if call.Step == "delete" {
				resources[r.module()+"."+r.Name] = r
			}
		}
	}
	return resources
}

// wellKnown is model-labelled. Each line has a module, and some of its resources.
var wellKnown = map[int]string{
	prevented: `
		alloydb Cluster Instance
		apigee Organization
		backupdr BackupVault
		biglake Catalog Database Table
		bigquery Dataset Table
		bigtableadmin Cluster Instance Table
		cloudresourcemanager Folder Project
		compute StoragePool
		container Cluster
		dataproc Cluster
		domains Registration
		firebasedatabase Instance
		firestore Database
		managedidentities Domain
		managedkafka Cluster
		metastore Service
		oracledatabase AutonomousDatabase CloudExadataInfrastructure CloudVmCluster DbSystem ExadbVmCluster
		oracledatabase ExascaleDbStorageVault
		privateca CaPool CertificateAuthority
		redis Cluster
		securesourcemanager Instance Repository
		spanner Database Instance
		sqladmin Database Instance
		vmwareengine Cluster PrivateCloud`,
	holdsData: `
		aiplatform Dataset EntityType FeatureOnlineStore Featurestore Index MetadataStore Model RagCorpus Tensorboard
		alloydb Backup
		apigee Environment Instance KeyValueMap Keystore
		artifactregistry Repository
		bigtableadmin Backup
		cloudkms CryptoKeyVersion
		cloudtasks Queue
		composer Environment
		compute Disk Image Instance InstanceGroupManager InstantSnapshot MachineImage RegionDisk Snapshot
		configapi Deployment
		container NodePool
		dataform Repository
		datafusion Instance
		dataplex EntryGroup Lake
		deploymentmanager Deployment
		dialogflow Agent
		discoveryengine DataStore
		dns ManagedZone
		file Backup Instance Snapshot
		firestore Document
		gkebackup Backup BackupPlan
		healthcare ConsentStore Dataset DicomStore FhirStore Hl7V2Store
		logging Bucket
		looker Instance
		managedkafka SchemaRegistry Topic
		memcache Instance
		monitoring MetricDescriptor
		netapp Backup BackupVault Snapshot StoragePool Volume
		notebooks Instance
		parallelstore Instance
		pubsub Snapshot Subscription Topic
		pubsublite Subscription Topic
		redis Instance
		secretmanager LocationSecret Secret SecretVersion
		sourcerepo Repo
		spanner Backup
		sqladmin BackupRun
		storage Bucket Folder
		tpu Node QueuedResource
		workstations Workstation`,
	holdsNone: `
		aiplatform CustomJob Endpoint
		apigateway Config Gateway
		apikeys Key
		appengine Version
		backupdr BackupPlan
		bigquery Routine
		bigtableadmin AppProfile
		certificatemanager Certificate
		cloudbuild Trigger WorkerPool
		cloudfunctions Function
		cloudresourcemanager Lien TagKey
		cloudscheduler Job
		compute Address Autoscaler BackendBucket BackendService Firewall ForwardingRule GlobalAddress HealthCheck
		compute InstanceGroup InstanceTemplate Network NetworkEndpointGroup RegionInstanceTemplate Reservation
		compute ResizeRequest ResourcePolicy Route Router SecurityPolicy SslCertificate Subnetwork TargetHttpsProxy
		compute TargetInstance TargetPool UrlMap VpnTunnel
		dataproc Batch WorkflowTemplate
		dns Policy ResourceRecordSet
		eventarc Trigger
		firestore BackupSchedule Index
		iam Role ServiceAccount ServiceAccountKey WorkloadIdentityPool
		logging Exclusion Sink
		monitoring AlertPolicy NotificationChannel UptimeCheckConfig
		networkconnectivity Hub Spoke
		orgpolicy Policy
		privateca CertificateTemplate
		run Job Service WorkerPool
		sqladmin SslCert User
		storage BucketAccessControl HmacKey Notification
		vpcaccess Connector
		workflows Workflow`,
}

func TestWellKnownResources(t *testing.T) {
	resources := deletable(t)
	for want, lines := range wellKnown {
		for line := range strings.Lines(strings.TrimSpace(lines)) {
			words := strings.Fields(line)
			for _, name := range words[1:] {
				name = words[0] + "." + name
				if r, found := resources[name]; !found {
					t.Errorf("there is no resource %s with a delete", name)
				} else if r.verdict() != want {
					t.Errorf("%s %s %+v, want that it %s", name, verdictNames[r.verdict()], r.Why, verdictNames[want])
				}
			}
		}
	}
}

var parameter = regexp.MustCompile(`\{[^}]*\}`)

// Deleting a parent may take its children along. This goes by ids, where the rules go by methods' paths.
func TestNoParentIsLessProtectedThanItsChildren(t *testing.T) {
	resources, pairs := deletable(t), 0
	byID := map[string]string{}
	outline := func(r resource) string { return r.module() + "/" + parameter.ReplaceAllString(r.IDFormat, "*") }
	for name, r := range resources {
		byID[outline(r)] = name
	}
	// This switch has its project's id, and turning it off deletes nothing.
	delete(byID, outline(resources["compute.SharedVPCHostProject"]))
	for name, child := range resources {
		for id := path.Dir(outline(child)); id != "."; id = path.Dir(id) {
			parent, found := resources[byID[id]]
			if !found {
				continue
			}
			pairs++
			if parent.verdict() < child.verdict() && parent.DeletionPolicy != "ABANDON" {
				t.Errorf("%s %s, and %s beneath it %s",
					byID[id], verdictNames[parent.verdict()], name, verdictNames[child.verdict()])
			}
		}
	}
	if pairs < 300 {
		t.Errorf("only %d resources were compared with an ancestor", pairs)
	}
}

// It also logs how many resources have each verdict.
func TestEveryProtectionHasAReason(t *testing.T) {
	verdicts, reasons := make([]int, len(verdictNames)), map[string]int{}
	for name, r := range deletable(t) {
		verdicts[r.verdict()]++
		if r.DeletionPolicy == "PREVENT" && !r.HoldsData || r.HoldsData && r.Why.HoldsData == "" {
			t.Errorf("%s: %+v", name, r)
		}
		for what, reason := range map[string]string{"data": r.Why.HoldsData, "policy": r.Why.DeletionPolicy} {
			if strings.Contains(reason, ":") {
				reasons[what+" by override, which "+verdictNames[r.verdict()]]++
			}
		}
	}
	t.Log(verdictNames, verdicts, reasons)
}
