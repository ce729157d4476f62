Version: 1
Draft: true
ResourceType: {From: alicloud_fc_custom_domain, To: ALIYUN::FC::CustomDomain}
Properties:
  cert_config:
    To: CertConfig
    Type: Map
    Schema:
      cert_name: CertName
      certificate: Certificate
      private_key: {To: PrivateKey, Secret: true}
  domain_name: DomainName
  protocol: Protocol
# Unmapped: route_config
