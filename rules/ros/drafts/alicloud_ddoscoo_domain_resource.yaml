Version: 1
Draft: true
ResourceType: {From: alicloud_ddoscoo_domain_resource, To: ALIYUN::DDoSPro::WebRule}
Properties:
  domain: Domain
  https_ext: HttpsExt
  instance_ids: InstanceIds
  rs_type: RsType
# Unmapped: ai_mode, ai_template, black_list, bw_list_enable, cc_global_switch, cert, cert_identifier, cert_name, cert_region, custom_ciphers, custom_headers, key, ocsp_enabled, proxy_types, real_servers, ssl13_enabled, ssl_ciphers, ssl_protocols, tls13_custom_ciphers, white_list
