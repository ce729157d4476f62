Version: 1
Draft: true
ResourceType: {From: alicloud_ssl_vpn_client_cert, To: ALIYUN::VPC::SslVpnClientCert}
Properties:
  name: Name
  ssl_vpn_server_id: SslVpnServerId
