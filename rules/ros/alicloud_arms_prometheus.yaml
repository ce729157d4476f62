Version: 1
ResourceType: {From: alicloud_arms_prometheus, To: ALIYUN::ARMS::Prometheus}
Properties:
  cluster_name: PrometheusName
  cluster_type: ClusterType
  cluster_id: ClusterId
  grafana_instance_id: GrafanaInstanceId
  vpc_id: VpcId
  security_group_id: SecurityGroupId
  resource_group_id: ResourceGroupId
  vswitch_id: VSwitchId
  tags: {To: Tags, Handler: tags_dict_to_list}
Checks:
  - {When: '!given(self.cluster_name)', Error: ROS requires a name; set cluster_name}
Attributes:
  id: ClusterId
  cluster_id: ClusterId
  payment_type: PaymentType
  resource_group_id: ResourceGroupId
