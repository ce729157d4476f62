Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_flow_log, To: ALIYUN::VPC::FlowLog}
Properties:
  description: Description
  flow_log_name: FlowLogName
  log_store_name: LogStoreName
  project_name: ProjectName
  resource_id: ResourceId
  resource_type: ResourceType
  traffic_type: TrafficType
Attributes:
  flow_log_id: FlowLogId
# Unmapped: aggregation_interval, ip_version, resource_group_id, status, tags, traffic_path
