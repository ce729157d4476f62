Version: 1
Draft: true
ResourceType: {From: alicloud_apig_gateway, To: ALIYUN::APIG::Gateway}
Properties:
  gateway_name: GatewayName
  log_config:
    To: LogConfig
    Type: Map
    Schema:
      sls:
        To: Sls
        Type: Map
        Schema:
          enable: Enable
  network_access_config:
    To: NetworkAccessConfig
    Type: Map
    Schema:
      type: Type
  payment_type: PaymentType
  spec: Spec
  vpc:
    To: Vpc
    Type: Map
    Schema:
      vpc_id: VpcId
  vswitch:
    To: VSwitch
    Type: Map
    Schema:
      vswitch_id: VSwitchId
  zone_config:
    To: ZoneConfig
    Type: Map
    Schema:
      select_option: SelectOption
Attributes:
  create_time: CreateTime
  expire_time: ExpireTime
  gateway_type: GatewayType
  id: GatewayId
  resource_group_id: ResourceGroupId
  update_time: UpdateTime
  version: Version
# Unmapped: gateway_edition, gateway_type, resource_group_id, tags, zones
