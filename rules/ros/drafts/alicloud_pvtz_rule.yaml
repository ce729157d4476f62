Version: 1
Draft: true
ResourceType: {From: alicloud_pvtz_rule, To: ALIYUN::PVTZ::Rule}
Properties:
  endpoint_id: EndpointId
  forward_ips:
    To: ForwardIp
    Type: List
    Schema:
      ip: Ip
      port: Port
  rule_name: RuleName
  type: Type
  zone_name: ZoneName
