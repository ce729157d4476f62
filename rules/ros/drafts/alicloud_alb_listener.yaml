Version: 1
Draft: true
ResourceType: {From: alicloud_alb_listener, To: ALIYUN::ALB::Listener}
Properties:
  ca_certificates:
    To: CaCertificates
    Type: List
    Schema:
      certificate_id: CertificateId
  ca_enabled: CaEnabled
  certificates:
    To: Certificates
    Type: List
    Schema:
      certificate_id: CertificateId
  default_actions:
    To: DefaultActions
    Type: List
    Schema:
      forward_group_config:
        To: ForwardGroupConfig
        Type: Map
        Schema:
          server_group_tuples:
            To: ServerGroupTuples
            Type: List
            Schema:
              server_group_id: ServerGroupId
      type: Type
  gzip_enabled: GzipEnabled
  http2_enabled: Http2Enabled
  idle_timeout: IdleTimeout
  listener_description: ListenerDescription
  listener_port: ListenerPort
  listener_protocol: ListenerProtocol
  load_balancer_id: LoadBalancerId
  quic_config:
    To: QuicConfig
    Type: Map
    Schema:
      quic_listener_id: QuicListenerId
      quic_upgrade_enabled: QuicUpgradeEnabled
  request_timeout: RequestTimeout
  security_policy_id: SecurityPolicyId
  status: ListenerStatus
  x_forwarded_for_config:
    To: XForwardedForConfig
    Type: Map
    Schema:
      x_forwarded_for_client_cert_client_verify_alias: XForwardedForClientCertClientVerifyAlias
      x_forwarded_for_client_cert_client_verify_enabled: XForwardedForClientCertClientVerifyEnabled
      x_forwarded_for_client_cert_finger_print_alias: XForwardedForClientCertFingerprintAlias
      x_forwarded_for_client_cert_finger_print_enabled: XForwardedForClientCertFingerprintEnabled
      x_forwarded_for_client_cert_issuer_dn_alias: XForwardedForClientCertIssuerDNAlias
      x_forwarded_for_client_cert_issuer_dn_enabled: XForwardedForClientCertIssuerDNEnabled
      x_forwarded_for_client_cert_subject_dn_alias: XForwardedForClientCertSubjectDNAlias
      x_forwarded_for_client_cert_subject_dn_enabled: XForwardedForClientCertSubjectDNEnabled
      x_forwarded_for_client_source_ips_enabled: XForwardedForClientSourceIpsEnabled
      x_forwarded_for_client_source_ips_trusted: XForwardedForClientSourceIpsTrusted
      x_forwarded_for_client_src_port_enabled: XForwardedForClientSrcPortEnabled
      x_forwarded_for_enabled: XForwardedForEnabled
      x_forwarded_for_proto_enabled: XForwardedForProtoEnabled
      x_forwarded_for_slb_id_enabled: XForwardedForSLBIdEnabled
      x_forwarded_for_slb_port_enabled: XForwardedForSLBPortEnabled
# Unmapped: access_log_record_customized_headers_enabled, access_log_tracing_config, acl_config, dry_run, tags, x_forwarded_for_config.x_forwarded_for_host_enabled, x_forwarded_for_config.x_forwarded_for_processing_mode, xforwarded_for_config
