ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  PolardbClusterLedgerLiveAEZWXJEJZZ:
    Type: ALIYUN::POLARDB::DBCluster
    Properties:
      CreationCategory: Normal
      DBNodeClass: polar.mysql.x4.medium
      DBNodeNum: 3
      DBType: MySQL
      DBVersion: "5.7"
      PayType: Postpaid
      TDEStatus: false
      VSwitchId: vsw-ledger
      VpcId: vpc-ledger
      ZoneId: cn-shanghai-l
  PolardbClusterLedgerTrialZQRDJSVVXS:
    Type: ALIYUN::POLARDB::DBCluster
    Properties:
      CreationCategory: Basic
      DBNodeClass: polar.mysql.x4.medium
      DBType: MySQL
      DBVersion: "5.7"
      PayType: Postpaid
      TDEStatus: false
      VSwitchId: vsw-ledger
      VpcId: vpc-ledger
      ZoneId: cn-shanghai-l
