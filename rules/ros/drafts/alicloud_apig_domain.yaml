Version: 1
Draft: true
ResourceType: {From: alicloud_apig_domain, To: ALIYUN::APIG::Domain}
Properties:
  cert_identifier: CertIdentifier
  domain_name: DomainName
  force_https: ForceHttps
  http2_option: Http2Option
  protocol: Protocol
  resource_group_id: ResourceGroupId
  tls_cipher_suites_config:
    To: TlsCipherSuitesConfig
    Type: Map
    Schema:
      config_type: ConfigType
      tls_cipher_suite:
        To: TlsCipherSuite
        Type: List
        Schema:
          name: Name
  tls_max: TlsMax
  tls_min: TlsMin
Attributes:
  id: DomainId
  protocol: Protocol
  resource_group_id: ResourceGroupId
# Unmapped: ca_cert_identifier, client_ca_cert, domain_scope, gateway_type, m_tls_enabled, tls_cipher_suites_config.tls_cipher_suite.support_versions
