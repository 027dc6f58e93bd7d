# A GPU template, a group manager and a resize request, as a user of Pulumi's gcp package has them.
# The API keeps a template's machine under properties, and a disk's image, type and size under
# initialize_params. It requires target_size, and has no wait_for_instances.
import pulumi_gcp as gcp

a3_dws = gcp.compute.RegionInstanceTemplate(
    "a3_dws",
    name="a3-dws",
    region="us-central1",
    description="For a group that takes resize requests.",
    properties={
        "description": "A3 GPU",
        "machine_type": "a3-highgpu-8g",
        "can_ip_forward": False,
        "scheduling": {"automatic_restart": False, "on_host_maintenance": "TERMINATE"},
        "disks": [
            {
                "auto_delete": True,
                "boot": True,
                "mode": "READ_WRITE",
                "initialize_params": {
                    "source_image": "projects/cos-cloud/global/images/family/cos-105-lts",
                    "disk_type": "pd-ssd",
                    "disk_size_gb": 960,
                },
            }
        ],
        "guest_accelerators": [{"accelerator_type": "nvidia-h100-80gb", "accelerator_count": 8}],
        "reservation_affinity": {"consume_reservation_type": "NO_RESERVATION"},
        "shielded_instance_config": {"enable_vtpm": True, "enable_integrity_monitoring": True},
        "network_interfaces": [{"network": "global/networks/default"}],
    },
)
manager = gcp.compute.InstanceGroupManager(
    "a3_dws",
    name="a3-dws",
    base_instance_name="a3-dws",
    zone="us-central1-a",
    versions=[{"instance_template": a3_dws.self_link}],
    instance_lifecycle_policy={"default_action_on_failure": "DO_NOTHING"},
    target_size=0,
)
gcp.compute.ResizeRequest(
    "a3_resize_request",
    name="a3-dws",
    instance_group_manager=manager.name,
    zone="us-central1-a",
    description="Two more machines for four hours.",
    resize_by=2,
    requested_run_duration={"seconds": "14400", "nanos": 0},
)
