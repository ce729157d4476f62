Version: 1
Draft: true
ResourceType: {From: alicloud_edas_instance_cluster_attachment, To: ALIYUN::EDAS::ClusterMember}
Properties:
  cluster_id: ClusterId
  instance_ids: InstanceIds
