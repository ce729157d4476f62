Version: 1
ResourceType: {From: alicloud_edas_instance_cluster_attachment}
Unsupported: ALIYUN::EDAS::ClusterMember needs a new password for the instances, which Terraform does not have
