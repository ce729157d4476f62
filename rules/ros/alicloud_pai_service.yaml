Version: 1
ResourceType: {From: alicloud_pai_service, To: ALIYUN::PAI::Service}
Properties:
  service_config: {To: ServiceConfig, Handler: json_load}
  develop: Develop
  tags: Labels
  status: {Default: Running, Only: [Running], Harmless: a new service runs}
Attributes:
  id: ServiceName
  create_time: CreateTime
  region_id: {Value: region}
Checked: source
