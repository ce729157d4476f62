Version: 1
ResourceType: {From: alicloud_fcv3_custom_domain, To: ALIYUN::FC3::CustomDomain}
Properties:
  custom_domain_name: DomainName
  protocol: {To: Protocol, Default: HTTP}
  auth_config: {To: AuthConfig, Type: Map, Default: [{}], Schema: {auth_type: {To: AuthType, Default: anonymous}, auth_info: AuthInfo}}
  cert_config: {To: CertConfig, Type: Map, Schema: {cert_name: CertName, certificate: Certificate, private_key: PrivateKey}}
  tls_config: {To: TlsConfig, Type: Map, Schema: {cipher_suites: CipherSuites, min_version: MinVersion, max_version: MaxVersion}}
  waf_config: {Type: Map, Schema: {enable_waf: {Only: [false], Harmless: the firewall is off unless asked}}}
  route_config:
    To: RouteConfig
    Type: Map
    Schema:
      routes: {To: Routes, Type: List, Schema: {path: Path, function_name: FunctionName, qualifier: Qualifier, methods: Methods}}
Attributes:
  id: DomainName
  account_id: {Value: account}
