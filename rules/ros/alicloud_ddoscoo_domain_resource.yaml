Version: 1
ResourceType: {From: alicloud_ddoscoo_domain_resource, To: ALIYUN::DDoSPro::WebRule}
Properties:
  domain: Domain
  rs_type: RsType
  instance_ids: InstanceIds
  https_ext: HttpsExt
  proxy_types:
    To: Rules
    Value: >-
      jsonencode([for t in value : {ProxyType = t.proxy_type,
      ProxyRules = [for port in t.proxy_ports : {ProxyPort = port, RealServers = self.real_servers}]}])
  ocsp_enabled: {Only: [false], Harmless: OCSP stapling is off unless asked}
  key: {Secret: true}
Attributes:
  id: Domain
Checked: source
