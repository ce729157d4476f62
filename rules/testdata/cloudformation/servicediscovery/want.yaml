AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  ServiceDiscoveryHttpNamespaceMainVQLPREUTCW:
    Type: AWS::ServiceDiscovery::HttpNamespace
    Properties:
      Description: main
      Name: main
      Tags:
        - Key: team
          Value: web
  ServiceDiscoveryPrivateDnsNamespaceMainJRXRLQCLBK:
    Type: AWS::ServiceDiscovery::PrivateDnsNamespace
    Properties:
      Description: main
      Name: example.internal
      Tags:
        - Key: team
          Value: web
      Vpc: vpc-0a1b2c3d
  ServiceDiscoveryPublicDnsNamespaceMainSLFSGVYDTW:
    Type: AWS::ServiceDiscovery::PublicDnsNamespace
    Properties:
      Description: main
      Name: example.com
      Tags:
        - Key: team
          Value: web
  ServiceDiscoveryServiceApiWCHKEKNHQN:
    Type: AWS::ServiceDiscovery::Service
    Properties:
      HealthCheckCustomConfig:
        FailureThreshold: 1
      Name: api
      NamespaceId:
        Ref: ServiceDiscoveryHttpNamespaceMainVQLPREUTCW
      Type: HTTP
  ServiceDiscoveryServiceWebVLZDRLDFDM:
    Type: AWS::ServiceDiscovery::Service
    Properties:
      Description: web
      DnsConfig:
        DnsRecords:
          - TTL: 10
            Type: A
        NamespaceId:
          Ref: ServiceDiscoveryPublicDnsNamespaceMainSLFSGVYDTW
        RoutingPolicy: WEIGHTED
      HealthCheckConfig:
        FailureThreshold: 2
        ResourcePath: /
        Type: HTTP
      Name: web
      Tags:
        - Key: team
          Value: web
