Version: 1
Draft: true
ResourceType: {From: alicloud_vpn_gateway_vpn_attachment, To: ALIYUN::VPC::VpnAttachment}
Properties:
  bgp_config:
    To: BgpConfig
    Type: Map
    Schema:
      local_asn: LocalAsn
      local_bgp_ip: LocalBgpIp
      tunnel_cidr: TunnelCidr
  customer_gateway_id: CustomerGatewayId
  effect_immediately: EffectImmediately
  enable_dpd: EnableDpd
  enable_nat_traversal: EnableNatTraversal
  health_check_config:
    To: HealthCheckConfig
    Type: Map
    Schema:
      dip: Dip
      enable: Enable
      interval: Interval
      policy: Policy
      retry: Retry
      sip: Sip
  ike_config:
    To: IkeConfig
    Type: Map
    Schema:
      ike_auth_alg: IkeAuthAlg
      ike_enc_alg: IkeEncAlg
      ike_lifetime: IkeLifetime
      ike_mode: IkeMode
      ike_pfs: IkePfs
      ike_version: IkeVersion
      local_id: LocalId
      psk: Psk
      remote_id: RemoteId
  ipsec_config:
    To: IpsecConfig
    Type: Map
    Schema:
      ipsec_auth_alg: IpsecAuthAlg
      ipsec_enc_alg: IpsecEncAlg
      ipsec_lifetime: IpsecLifetime
      ipsec_pfs: IpsecPfs
  local_subnet: LocalSubnet
  network_type: NetworkType
  remote_subnet: RemoteSubnet
  vpn_attachment_name: Name
Attributes:
  id: VpnAttachmentId
# Unmapped: bgp_config.enable, enable_tunnels_bgp, resource_group_id, tags, tunnel_bandwidth, tunnel_options_specification
