Version: 1
ResourceType: {From: alicloud_vpn_connection, To: ALIYUN::VPC::VpnConnection}
Properties:
  vpn_gateway_id: VpnGatewayId
  customer_gateway_id: CustomerGatewayId
  auto_config_route: AutoConfigRoute
  effect_immediately: EffectImmediately
  enable_dpd: EnableDpd
  enable_nat_traversal: EnableNatTraversal
  enable_tunnels_bgp: EnableTunnelsBgp
  vpn_connection_name: Name
  name: Name
  local_subnet: {To: LocalSubnet, Handler: comma_join}
  remote_subnet: {To: RemoteSubnet, Handler: comma_join}
  network_type: {Only: [public], Harmless: a connection has the network type of its gateway}
  tags: {Unsupported: ROS cannot tag a connection; tag it after deployment}
  ike_config:
    To: IkeConfig
    Type: Map
    Schema: {ike_auth_alg: IkeAuthAlg, ike_enc_alg: IkeEncAlg, ike_lifetime: IkeLifetime, ike_mode: IkeMode, ike_pfs: IkePfs, ike_version: IkeVersion, ike_local_id: LocalId, ike_remote_id: RemoteId, psk: {To: Psk, Secret: true}}
  ipsec_config: {To: IpsecConfig, Type: Map, Schema: {ipsec_auth_alg: IpsecAuthAlg, ipsec_enc_alg: IpsecEncAlg, ipsec_lifetime: IpsecLifetime, ipsec_pfs: IpsecPfs}}
  bgp_config: {To: BgpConfig, Type: Map, Schema: {enable: EnableBgp, local_asn: LocalAsn, local_bgp_ip: LocalBgpIp, tunnel_cidr: TunnelCidr}}
  health_check_config: {To: HealthCheckConfig, Type: Map, Schema: {enable: Enable, dip: Dip, sip: Sip, interval: Interval, retry: Retry}}
  tunnel_options_specification:
    To: TunnelOptionsSpecification
    Type: List
    Schema:
      customer_gateway_id: CustomerGatewayId
      role: Role
      # The provider sends false for these two when they are unset; the service would choose true.
      enable_dpd: {To: EnableDpd, Default: false}
      enable_nat_traversal: {To: EnableNatTraversal, Default: false}
      tunnel_bgp_config: {To: TunnelBgpConfig, Type: Map, Schema: {local_asn: LocalAsn, local_bgp_ip: LocalBgpIp, tunnel_cidr: TunnelCidr}}
      tunnel_ike_config:
        To: TunnelIkeConfig
        Type: Map
        Schema: {ike_auth_alg: IkeAuthAlg, ike_enc_alg: IkeEncAlg, ike_lifetime: IkeLifetime, ike_mode: IkeMode, ike_pfs: IkePfs, ike_version: IkeVersion, local_id: LocalId, remote_id: RemoteId, psk: {To: Psk, Secret: true}}
      tunnel_ipsec_config: {To: TunnelIpsecConfig, Type: Map, Schema: {ipsec_auth_alg: IpsecAuthAlg, ipsec_enc_alg: IpsecEncAlg, ipsec_lifetime: IpsecLifetime, ipsec_pfs: IpsecPfs}}
Attributes:
  id: VpnConnectionId
  status: Status
