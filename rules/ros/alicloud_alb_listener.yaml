Version: 1
ResourceType: {From: alicloud_alb_listener, To: ALIYUN::ALB::Listener}
Checked: source
Properties:
  load_balancer_id: LoadBalancerId
  listener_port: ListenerPort
  listener_protocol: ListenerProtocol
  listener_description: ListenerDescription
  status: ListenerStatus
  gzip_enabled: GzipEnabled
  http2_enabled: Http2Enabled
  idle_timeout: {To: IdleTimeout, ZeroIsUnset: true}
  request_timeout: {To: RequestTimeout, ZeroIsUnset: true}
  security_policy_id: SecurityPolicyId
  ca_enabled: CaEnabled
  dry_run: {Only: [false], Harmless: the request is a real one unless asked}
  certificates: {To: Certificates, Type: List, Schema: {certificate_id: CertificateId}}
  ca_certificates: {To: CaCertificates, Type: List, Schema: {certificate_id: CertificateId}}
  default_actions:
    To: DefaultActions
    Type: List
    Schema:
      type: Type
      forward_group_config: {To: ForwardGroupConfig, Type: Map, Schema: {server_group_tuples: {To: ServerGroupTuples, Type: List, Schema: {server_group_id: ServerGroupId}}}}
  quic_config: {To: QuicConfig, Type: Map, Schema: {quic_listener_id: QuicListenerId, quic_upgrade_enabled: QuicUpgradeEnabled}}
  access_log_record_customized_headers_enabled: LogConfig.AccessLogRecordCustomizedHeadersEnabled
  access_log_tracing_config: {To: LogConfig.AccessLogTracingConfig, Type: Map, Schema: {tracing_enabled: TracingEnabled, tracing_sample: {To: TracingSample, ZeroIsUnset: true}, tracing_type: TracingType}}
  x_forwarded_for_config:
    To: XForwardedForConfig
    Type: Map
    Schema:
      # The provider sends false for a switch that the block leaves out; the service's default for this one is true.
      x_forwarded_for_enabled: {To: XForwardedForEnabled, Default: false}
      x_forwarded_for_proto_enabled: XForwardedForProtoEnabled
      x_forwarded_for_slb_id_enabled: XForwardedForSLBIdEnabled
      x_forwarded_for_slb_port_enabled: XForwardedForSLBPortEnabled
      x_forwarded_for_client_src_port_enabled: XForwardedForClientSrcPortEnabled
      x_forwarded_for_client_source_ips_enabled: XForwardedForClientSourceIpsEnabled
      x_forwarded_for_client_source_ips_trusted: XForwardedForClientSourceIpsTrusted
      x_forwarded_for_client_cert_client_verify_alias: XForwardedForClientCertClientVerifyAlias
      x_forwarded_for_client_cert_client_verify_enabled: XForwardedForClientCertClientVerifyEnabled
      x_forwarded_for_client_cert_finger_print_alias: XForwardedForClientCertFingerprintAlias
      x_forwarded_for_client_cert_finger_print_enabled: XForwardedForClientCertFingerprintEnabled
      x_forwarded_for_client_cert_issuer_dn_alias: XForwardedForClientCertIssuerDNAlias
      x_forwarded_for_client_cert_issuer_dn_enabled: XForwardedForClientCertIssuerDNEnabled
      x_forwarded_for_client_cert_subject_dn_alias: XForwardedForClientCertSubjectDNAlias
      x_forwarded_for_client_cert_subject_dn_enabled: XForwardedForClientCertSubjectDNEnabled
      x_forwarded_for_host_enabled: {Only: [false], Harmless: the header is not added unless asked}
      x_forwarded_for_processing_mode: {Only: [append], Harmless: the header is appended to unless asked}
Resources:
  Acls:
    Type: ALIYUN::ALB::AclAssociation
    When: try(given(self.acl_config[0].acl_relations), false)
    Set:
      ListenerId: att("ListenerId")
      AclType: self.acl_config[0].acl_type
      AclIds: '[for r in self.acl_config[0].acl_relations : r.acl_id]'
Attributes:
  id: ListenerId
