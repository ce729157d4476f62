Version: 1
ResourceType: {From: alicloud_compute_nest_service_instance, To: ALIYUN::ComputeNest::ServiceInstance}
Properties:
  service_id: Service.ServiceId
  service_version: Service.Version
  service_instance_name: Name
  template_name: TemplateName
  enable_instance_ops: EnableInstanceOps
  enable_user_prometheus: EnableUserPrometheus
  resource_group_id: ResourceGroupId
  parameters: {To: Parameters, Handler: json_load}
  commodity: {To: Commodity, Type: Map, Schema: {pay_period: PayPeriod, pay_period_unit: PayPeriodUnit}}
  payment_type: {Unsupported: ROS has no setting for the billing method; remove it to take the service's own}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: ServiceInstanceId
  service_instance_name: Name
  resource_group_id: ResourceGroupId
