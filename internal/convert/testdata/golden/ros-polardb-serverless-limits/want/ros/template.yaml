ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  PolardbClusterReportsAloneFAETIXLNNQ:
    Type: ALIYUN::POLARDB::DBCluster
    Properties:
      DBNodeClass: polar.mysql.sl.small
      DBType: MySQL
      DBVersion: "8.0"
      PayType: Postpaid
      ScaleMax: 16
      ScaleMin: 2
      ScaleRoNumMax: 0
      ScaleRoNumMin: 0
      ServerlessType: AgileServerless
      TDEStatus: false
      VSwitchId: vsw-reports
      VpcId: vpc-reports
      ZoneId: cn-shanghai-l
  PolardbClusterReportsHelpedUGORXZFESB:
    Type: ALIYUN::POLARDB::DBCluster
    Properties:
      DBNodeClass: polar.mysql.sl.small
      DBType: MySQL
      DBVersion: "8.0"
      PayType: Postpaid
      ScaleMax: 16
      ScaleMin: 2
      ScaleRoNumMax: 3
      ScaleRoNumMin: 0
      ServerlessType: AgileServerless
      TDEStatus: false
      VSwitchId: vsw-reports
      VpcId: vpc-reports
      ZoneId: cn-shanghai-l
  PolardbClusterReportsRegularAGOBXSDPGG:
    Type: ALIYUN::POLARDB::DBCluster
    Properties:
      DBNodeClass: polar.mysql.x4.medium
      DBType: MySQL
      DBVersion: "8.0"
      PayType: Postpaid
      TDEStatus: false
      VSwitchId: vsw-reports
      VpcId: vpc-reports
      ZoneId: cn-shanghai-l
