Version: 1
Draft: true
ResourceType: {From: alicloud_vpn_ipsec_server, To: ALIYUN::VPC::IpsecServer}
Properties:
  client_ip_pool: ClientIpPool
  effect_immediately: EffectImmediately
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
      remote_id: RemoteId
  ipsec_config:
    To: IpsecConfig
    Type: Map
    Schema:
      ipsec_auth_alg: IpsecAuthAlg
      ipsec_enc_alg: IpsecEncAlg
      ipsec_lifetime: IpsecLifetime
      ipsec_pfs: IpsecPfs
  ipsec_server_name: IpsecServerName
  local_subnet: LocalSubnet
  psk: Psk
  psk_enabled: PskEnabled
  vpn_gateway_id: VpnGatewayId
# Unmapped: dry_run
