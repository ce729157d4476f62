Version: 1
Draft: true
ResourceType: {From: alicloud_arms_prometheus, To: ALIYUN::ARMS::ManagedPrometheus}
Properties:
  cluster_id: ClusterId
  cluster_name: ClusterName
  cluster_type: ClusterType
  grafana_instance_id: GrafanaInstanceId
  security_group_id: SecurityGroupId
  vpc_id: VpcId
  vswitch_id: VSwitchId
# Unmapped: archive_duration, duration, payment_type, resource_group_id, sub_clusters_json, tags
